"""What the files in deploy/ say, read so that the tests can follow it without Docker."""

import json
import re
import shlex
import shutil
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
DEPLOY = ROOT / "deploy"
VARIABLE = re.compile(r"\$\{(\w+)(?::-([^}]*)|:\?[^}]*)?\}")


def instructions(name):
    text = (DEPLOY / "Dockerfile").read_text().replace("\\\n", "")
    return re.findall(rf"^{name} (.*)", text, re.MULTILINE)


def image_command():
    return json.loads(instructions("CMD")[0])


def health_command():
    return json.loads(instructions("HEALTHCHECK")[0].partition(" CMD ")[2])


def copy_build_context(folder):
    lines = (ROOT / ".dockerignore").read_text().splitlines()
    left_out = shutil.ignore_patterns(*(line[3:] for line in lines if line.startswith("**/")))
    folder.mkdir()
    for name in (line[1:] for line in lines if line.startswith("!")):
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name, ignore=left_out)
        else:
            shutil.copy(ROOT / name, folder)
    return folder


def compose(name, **dot_env):
    text = (DEPLOY / name).read_text()
    return yaml.safe_load(VARIABLE.sub(lambda found: dot_env.get(found[1]) or found[2], text))


def single_command(**dot_env):
    return shlex.split(compose("compose.yaml", **dot_env)["services"]["server"]["command"])


def cluster_settings(**dot_env):
    return compose("compose.cluster.yaml", **dot_env)["services"]["server-1"]["environment"]


def replaced(text, changes):
    for old, new in changes.items():
        assert old in text, old
        text = text.replace(old, str(new))
    return text
