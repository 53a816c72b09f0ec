"""Starts WebKit and Firefox, each with its rule against autoplay on."""

import os
import shutil
import subprocess
import sys
import time
import warnings
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy

PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
PROGRAMS = {
    "webkit": ("WebKitWebDriver", "Xvfb", "pulseaudio"),
    "firefox": ("geckodriver", "firefox-esr", "pulseaudio"),
}
FIREFOX_PREFERENCES = {
    "intl.accept_languages": "en",
    # Sound needs a tap, as it does for a person. Automation would allow it without.
    "media.autoplay.default": 1,
    # With no graphics card, the drifting ground would take a whole core.
    "ui.prefersReducedMotion": 1,
    "devtools.console.stdout.content": True,
    # Nothing may go round the gateway, not even a question about a name.
    "network.proxy.socks5_remote_dns": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.connectivity-service.enabled": False,
    "network.captive-portal-service.enabled": False,
}
GTK_FILES = {
    "settings.ini": "[Settings]\ngtk-enable-animations=false\n",
    # Or the toolbar would keep the window wider than a phone.
    "gtk.css": "button, entry { min-width: 0; padding: 0; }\n",
}


def find(program):
    return shutil.which(program, path=PATH)


def missing_programs(engine):
    return [program for program in PROGRAMS[engine] if not find(program)]


def environment_in(home):
    """Nothing of the developer's own: no profile, language, desktop or proxy."""
    return {"PATH": PATH, "HOME": str(home), "LANG": "C.UTF-8", "LANGUAGE": "en"}


@contextmanager
def sound_card(home):
    """Yields the address of one that nobody hears. With none, Firefox fails every clip."""
    address = home / "pulse"
    command = [
        *(find("pulseaudio"), "-n", "--exit-idle-time=-1", "--use-pid-file=false", "--disable-shm"),
        "--load=module-null-sink",
        f"--load=module-native-protocol-unix auth-anonymous=1 socket={address}",
    ]
    with subprocess.Popen(command, env=environment_in(home), stderr=subprocess.DEVNULL) as pulse:
        try:
            while not address.exists():
                assert pulse.poll() is None, "PulseAudio did not start"
                time.sleep(0.05)
            yield f"unix:{address}"
        finally:
            pulse.terminate()


@contextmanager
def _display(width, height):
    command = [find("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    screen = ["-screen", "0", f"{width}x{height}x24"]
    with subprocess.Popen(
        [*command, *screen], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(environment, log, gateway_port, viewport):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument(f"--proxy=socks5://127.0.0.1:{gateway_port}")
    options.add_argument("--autoplay-policy=allow-without-sound")
    options.add_argument("--enable-write-console-messages-to-stdout=true")
    settings = Path(environment["HOME"]) / ".config" / "gtk-3.0"
    settings.mkdir(parents=True)
    for name, text in GTK_FILES.items():
        (settings / name).write_text(text)
    with _display(1400, 1000) as display:
        environment = {**environment, "DISPLAY": display}
        if os.geteuid() == 0:
            environment["WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS"] = "1"
        service = webdriver.WebKitGTKService(
            find("WebKitWebDriver"), log_output=str(log), env=environment
        )
        with warnings.catch_warnings():
            # Selenium's own class calls Selenium in a deprecated way.
            warnings.simplefilter("ignore", DeprecationWarning)
            driver = webdriver.WebKitGTK(options, service)
        with driver:
            width, height = driver.execute_script(
                "return [outerWidth - innerWidth, outerHeight - innerHeight]"
            )
            driver.set_window_size(viewport["width"] + width, viewport["height"] + height)
            yield driver


@contextmanager
def firefox(environment, log, gateway_port, viewport):
    options = webdriver.FirefoxOptions()
    options.binary_location = find("firefox-esr")
    proxy = {"proxyType": "manual", "socksProxy": f"127.0.0.1:{gateway_port}", "socksVersion": 5}
    options.proxy = Proxy(proxy)
    options.add_argument("--headless")
    options.enable_bidi = True
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(find("geckodriver"), log_output=str(log), env=environment)
    with webdriver.Firefox(options, service) as driver:
        # Its window cannot be made as narrow as a phone.
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle, viewport=viewport
        )
        yield driver


LAUNCHERS = {"webkit": webkit, "firefox": firefox}
