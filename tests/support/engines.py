"""Chromium, Firefox and WebKit behind one small interface, so that one test runs in all three.

The `browse` fixture opens them. Each is a new browser with nothing stored, and reaches only this
computer.
"""

import os
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from functools import reduce

import psutil
from playwright.sync_api import Locator
from selenium import webdriver
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from scripts import programs
from tests.support.faults import UNPAINTED
from tests.support.processes import eventually

ENGINES = ["chromium", "firefox", "webkit"]
_ROLES = ["button", "link", "textbox", "checkbox", "radio", "combobox", "slider"]
_SECONDS = 60
# As without HTTPS.
NEVER_OFFLINE = "delete Navigator.prototype.serviceWorker"

# Asking a driver for a name is slow, so it is asked only about the controls that might have it.
_MIGHT_BE_NAMED = """
const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
return [...top.querySelectorAll("a, button, input, select, textarea")].filter((control) =>
  control.getClientRects().length && !control.disabled && control.ariaDisabled !== "true" &&
  [control, ...(control.labels ?? [])].some((each) =>
    `${each.ariaLabel} ${each.textContent}`.includes(arguments[0].split(" ")[0])));
"""
_NEW_ERRORS = """() => {
  if (!window.heard) {
    window.heard = [];
    addEventListener("error", ({ message, filename }) => heard.push(`${message} ${filename}`));
    addEventListener("unhandledrejection", ({ reason }) => heard.push(String(reason)));
    addEventListener("securitypolicyviolation", ({ blockedURI }) => heard.push(blockedURI));
  }
  return heard.splice(0);
}"""
_RESIZED = """async ([width, height]) => {
  const isThere = innerWidth === width && innerHeight === height;
  await new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)));
  return isThere;
}"""

_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}
# The app's Python lives for seconds in a test, and optimizing it would double their cost.
UNOPTIMIZED_CHROMIUM = (
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation"
)
_UNOPTIMIZED_WEBKIT = {"JSC_useOMGJIT": "false", "JSC_useFTLJIT": "false"}
_UNOPTIMIZED_FIREFOX = {
    "javascript.options.wasm_optimizingjit": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtab.preload": False,
}


class Screen:
    """Scripts are JavaScript functions, which may be async. Names are accessible names."""

    is_painted = True

    def stop_painting(self):
        """From the next document on."""
        self.is_painted = False

    def wait_for(self, script, argument=None, seconds=_SECONDS):
        return eventually(lambda: self.evaluate(script, argument), seconds)

    def wait_for_text(self, text, seconds=_SECONDS):
        self.wait_for("(text) => document.body?.innerText.includes(text)", text, seconds)

    def resize(self, width, height):
        self._resize(width, height)
        self.wait_for(_RESIZED, [width, height], 10)

    def errors(self):
        return self._errors

    def click(self, name):
        self.find(name).click()

    @property
    def url(self):
        return self.evaluate("() => location.href")


class _Chromium(Screen):
    def __init__(self, page):
        self.page = page
        self._errors = []
        page.set_default_timeout(_SECONDS * 1000)
        page.on("pageerror", lambda error: self._errors.append(error.stack))
        page.on("console", self._hear)

    def stop_painting(self):
        super().stop_painting()
        self.page.context.add_init_script(f"({UNPAINTED})()")

    def open(self, url):
        self.page.goto(url)

    def reload(self):
        self.page.reload()

    def evaluate(self, script, argument=None):
        return self.page.evaluate(script, argument)

    def find(self, name):
        top = self.page.locator("dialog[open], body:not(:has(dialog[open]))").last
        named = [top.get_by_role(role, name=name, exact=True) for role in _ROLES]
        control = reduce(Locator.or_, named).first
        control.wait_for()
        return control

    def fill(self, name, text):
        self.find(name).fill(text)

    def upload(self, name, path):
        self.find(name).set_input_files(path)

    def press(self, key):
        self.page.keyboard.press(key)

    def paste(self):
        self.press("ControlOrMeta+V")

    def screenshot(self, path):
        self.page.screenshot(path=path)

    def _resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def _hear(self, line):
        if "Security Policy" in line.text:
            self._errors.append(line.text)


class _Driven(Screen):
    def __init__(self, driver):
        self.driver = driver
        self._errors = []
        driver.set_script_timeout(_SECONDS)
        driver.command_executor.client_config.timeout = 2 * _SECONDS  # or a hang lasts for ever

    def open(self, url):
        self.driver.get(url)
        self._arrive()

    def reload(self):
        self.driver.refresh()
        self._arrive()

    def _arrive(self):
        self.evaluate("() => {}" if self.is_painted else UNPAINTED, "none")

    def evaluate(self, script, argument=None):
        return self.driver.execute_script(f"return ({script})(arguments[0])", argument)

    def find(self, name):
        def look():
            with suppress(StaleElementReferenceException):
                controls = self.driver.execute_script(_MIGHT_BE_NAMED, name)
                return next((one for one in controls if _is_named(one, name)), None)

        return eventually(look, _SECONDS)

    def click(self, name):
        control = self.find(name)
        try:
            control.click()
        except ElementClickInterceptedException:  # the driver left it under a bar that stays put
            self.evaluate("(control) => control.scrollIntoView({ block: 'center' })", control)
            control.click()

    def fill(self, name, text):
        field = self.find(name)
        field.clear()
        field.send_keys(text)

    def upload(self, name, path):
        self.find(name).send_keys(str(path))

    def press(self, key):
        webdriver.ActionChains(self.driver).send_keys(getattr(Keys, key.upper())).perform()

    def paste(self):
        keys = webdriver.ActionChains(self.driver)
        keys.key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()

    def screenshot(self, path):
        self.driver.save_screenshot(path)


class _Firefox(_Driven):
    def __init__(self, driver):
        super().__init__(driver)
        driver.script.add_javascript_error_handler(lambda error: self._errors.append(error.text))

    def _resize(self, width, height):
        self.driver.browsing_context.set_viewport(
            self.driver.current_window_handle, viewport={"width": width, "height": height}
        )


class _WebKit(_Driven):
    """Its driver reports no errors, so we listen in the page, from when a document has loaded."""

    def open(self, url):
        self.errors()
        super().open(url)

    def reload(self):
        self.errors()
        super().reload()

    def evaluate(self, script, argument=None):
        both = f"async (argument) => [await ({script})(argument), ({_NEW_ERRORS})()]"
        result, errors = super().evaluate(both, argument)
        self._errors += errors
        return result

    def errors(self):
        self.evaluate("() => {}")
        return self._errors

    def _resize(self, width, height):
        edges = self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + edges[0], height + edges[1])


@contextmanager
def chromium(browser, reduced_motion, offline=False, **options):
    motion = "reduce" if reduced_motion else "no-preference"
    with browser.new_context(reduced_motion=motion, **options) as context:
        if not offline:
            context.add_init_script(NEVER_OFFLINE)
        yield _Chromium(context.new_page())


@contextmanager
def firefox(folder, reduced_motion):
    options = webdriver.FirefoxOptions()
    options.binary_location = _needed(programs.find_firefox(), "Firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    log = folder / "firefox.log"
    geckodriver = _needed(programs.find_geckodriver(), "geckodriver")
    service = webdriver.FirefoxService(geckodriver, log_output=str(log), env=_at_home_in(folder))
    with _dead_end() as proxy:
        # Firefox never uses a proxy for this computer's own addresses.
        options.proxy = webdriver.Proxy({"httpProxy": proxy, "sslProxy": proxy})
        preferences = (
            _QUIET_FIREFOX
            | _UNOPTIMIZED_FIREFOX
            | {
                "media.navigator.streams.fake": True,
                "media.navigator.permission.disabled": True,
                "ui.prefersReducedMotion": int(reduced_motion),
                "ui.useOverlayScrollbars": 1,  # as on a phone, and in the other two engines
            }
        )
        for name, value in preferences.items():
            options.set_preference(name, value)
        with _driving(webdriver.Firefox(options, service)) as driver:
            yield _Firefox(driver)


@contextmanager
def webkit(folder, reduced_motion):
    gtk = folder / "gtk-3.0"
    gtk.mkdir()
    (gtk / "settings.ini").write_text(
        f"[Settings]\ngtk-enable-animations={int(not reduced_motion)}"
    )
    # Otherwise its toolbar keeps the window wider than a phone.
    (gtk / "gtk.css").write_text("button, entry { min-width: 0; padding: 0; margin: 0; }")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _needed(programs.find_webkit(), "WebKitGTK's MiniBrowser")
    log = folder / "webkit.log"
    with ExitStack() as running:
        for argument in (
            "--automation",
            "--enable-media-stream=true",
            "--enable-mock-capture-devices=true",
            f"--proxy=http://{running.enter_context(_dead_end())}",
            "--ignore-host=127.0.0.0/8",
            "--ignore-host=localhost",
        ):
            options.add_argument(argument)
        environment = (
            _at_home_in(folder)
            | _UNOPTIMIZED_WEBKIT
            | {
                "DISPLAY": running.enter_context(_display()),
                "GDK_BACKEND": "x11",
                "DBUS_SESSION_BUS_ADDRESS": "disabled:",
                "NO_AT_BRIDGE": "1",
                "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",  # there may be no graphics card
            }
        )
        program = _needed(programs.find_webkit_driver(), "WebKitWebDriver")
        service = WebKitService(program, log_output=str(log), env=environment)
        driver = running.enter_context(_driving(webdriver.WebKitGTK(options, service)))
        yield _WebKit(driver)


def _is_named(control, name):
    """Firefox ends a file field's name with the words on its button."""
    found = control.accessible_name.strip()
    if found.startswith(name) and control.get_attribute("type") == "file":
        return name == control.find_element("xpath", "..").get_property("textContent").strip()
    return found == name


def _needed(program, name):
    assert program, f"{name} is missing. run_tests.py installs it, or says how to."
    return str(program)


def _at_home_in(folder):
    names = ("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "TMPDIR")
    return os.environ | dict.fromkeys(names, str(folder))


@contextmanager
def _driving(driver):
    """Asked to quit, Firefox can take ten seconds, and WebKit can leave its helpers running."""
    try:
        yield driver
    finally:
        for process in psutil.Process(driver.service.process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        driver.service.stop()


@contextmanager
def _dead_end():
    """A proxy that refuses everything: a port of our own, on which nothing listens."""
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{taken.getsockname()[1]}"


@contextmanager
def _display():
    command = [_needed(programs.find_xvfb(), "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    command += ["-screen", "0", "2000x1400x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()
