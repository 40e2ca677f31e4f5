// The app: the page, with Python in a worker as its host.

import { startPage } from "../page.js";
import { python } from "../transports/worker.js";
import { appHost } from "./app-host.js";
import { keepForOffline } from "./offline.js";

const started = python.start();
await startPage(appHost);
keepForOffline(started);
