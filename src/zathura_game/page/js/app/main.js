// The app: the page, with Python in a worker as its host.

import { startPage } from "../page.js";
import { appHost } from "./app-host.js";
import { keepForOffline } from "./offline.js";
import { python } from "./python.js";

const started = python.start();
await startPage(appHost);
keepForOffline(started);
