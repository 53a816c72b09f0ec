"""What the host reads before the product, with its translations, is installed."""

import locale
import os
import re

TEXTS = {
    "preparing": ("Preparing Python.", "Готовим Python."),
    "installing": (
        "Installing the game. This needs the internet once, and takes a minute or two.",
        "Устанавливаем игру. Один раз понадобится интернет и пара минут.",
    ),
    "extras": (
        "Installing the extras, which takes a minute.",
        "Устанавливаем дополнения, это около минуты.",
    ),
    "waiting": (
        "Another window is installing the game. Waiting for it.",
        "Игра уже устанавливается в другом окне. Ждём.",
    ),
    "starting": ("Starting the game.", "Запускаем игру."),
    "stale": (
        "The update failed. Starting with what was installed before.",
        "Обновить не удалось. Запускаем то, что было установлено раньше.",
    ),
    "coach": (
        "The coach extra could not be installed, so Four in a row has no coach and no Perfect bot.",
        "Дополнение coach не установилось: в «Четыре в ряд» нет тренера и идеального бота.",
    ),
    "telegram": (
        "The telegram extra could not be installed, so there is no Telegram bot.",
        "Дополнение telegram не установилось: бота для Telegram не будет.",
    ),
    "next_time": ("The next start tries again.", "При следующем запуске попробуем снова."),
    "old_python": (
        "This needs Python 3.11 to 3.14. Start Play.bat or Play.command, which offers to get it.",
        "Нужен Python от 3.11 до 3.14. Запустите Play.bat или Play.command: он предложит его.",
    ),
    "disk": (
        "The disk is full. Free about 1 GB and try again.",
        "На диске нет места. Освободите около 1 ГБ и попробуйте снова.",
    ),
    "rights": (
        "A file cannot be written. Close the game's other windows, "
        "or move its folder into your own, and try again.",
        "Не удаётся записать файл. Закройте другие окна игры "
        "или перенесите её папку в свою и попробуйте снова.",
    ),
    "long_path": (
        "The folder's path is too long for Windows. Move the folder to C:\\ and try again.",
        "Путь к папке слишком длинный для Windows. Перенесите её в C:\\ и попробуйте снова.",
    ),
    "no_venv": (
        "This Python cannot make an environment. On Debian or Ubuntu, install python3-venv.",
        "Этот Python не умеет создавать окружения. В Debian или Ubuntu установите python3-venv.",
    ),
    "certificate": (
        "The download site's certificate is not trusted. "
        "Check the computer's date, or whether an antivirus or the network inspects HTTPS.",
        "Сертификат сайта с пакетами не принят. "
        "Проверьте дату на компьютере и не перехватывает ли HTTPS антивирус или сеть.",
    ),
    "network": (
        "The packages could not be downloaded. Check the internet connection and try again.",
        "Не удалось скачать пакеты. Проверьте подключение к интернету и попробуйте снова.",
    ),
    "compiler": (
        "A package is not ready-made for this Python on this computer, and building it failed: "
        "that takes a compiler. Install 64-bit Python 3.13, delete .venv and try again.",
        "Готового пакета для этого Python и компьютера нет, а собрать его не вышло: "
        "нужен компилятор. Установите 64-битный Python 3.13, удалите .venv и попробуйте снова.",
    ),
    "no_wheel": (
        "A package is not ready-made for this Python on this computer.",
        "Готового пакета для этого Python и компьютера нет.",
    ),
    "unknown": (
        "The installation failed. The lines above say why.",
        "Установка не удалась. Причина — в строках выше.",
    ),
}

# In pip's and uv's words. A build that fails for another of these causes says so too, and a
# download that was only retried is no cause, so the order matters.
CAUSES = {
    "disk": r"No space left|not enough space|Errno 28|os error (28|112)\b",
    "long_path": r"Long Path|WinError 206|os error 206",
    "rights": r"Permission denied|Read-only file system|(WinError|os error) (5|32)\b",
    "no_venv": r"ensurepip",
    "compiler": r"Visual C\+\+|command '.+' failed|Rust compiler|linker .+ not found|xcrun",
    "certificate": r"CERTIFICATE_VERIFY_FAILED|invalid peer certificate",
    "network": r"(?i)connection (broken|refused|reset)|timed out|failed to (fetch|download)",
    "no_wheel": r"No matching distribution|no (usable )?wheels",
}
FAILED_BUILD = r"(?i)failed (to build|building)|metadata-generation-failed"


def text(name: str) -> str:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    language = next(filter(None, map(os.environ.get, variables)), None) or locale.getlocale()[0]
    english, russian = TEXTS[name]
    return russian if (language or "").lower().startswith("ru") else english


def cause_of(output: str) -> str:
    for name, pattern in (*CAUSES.items(), ("compiler", FAILED_BUILD)):
        if re.search(pattern, output):
            return text(name)
    return text("unknown")
