"""Starts the real program on its own Xvfb and plays a script with real pointer and key events.

python tools/drive.py SCRIPT [--size 1280x720] [-- stacker arguments]

SCRIPT is a file, or - for standard input, with one step a line. A PLACE is "a label" or X Y in window pixels.

  click PLACE [right|middle]     move PLACE     drag PLACE PLACE [right|middle]     wheel NOTCHES
  double-click PLACE     press [right|middle]     release [right|middle]
  key CHORD...     keydown KEY     keyup KEY     type "text"     paste "text"
  focus off|on     minimise     restore     resize W H     wait "text"     idle     shot FILE     dump [json]
"""

from __future__ import annotations

import argparse
import json
import shlex
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from boardgames.core.json_fields import decode_text
from tools.driving.real import Driver
from tools.driving.steps import DriveError, Dump, Steps, Target


def _places(words: list[str]) -> list[Target]:
    """Words still carry their quotes, so that the label "7" is not the number 7."""
    places: list[Target] = []
    while words:
        numeric = words[0].lstrip("-").isdigit()
        places.append((int(words[0]), int(words[1])) if numeric else shlex.split(words[0])[0])
        words = words[2 if numeric else 1 :]
    return places


def _describe(dump: Dump) -> str:
    lines = [f"{dump['screen']}: {dump['prompt']}"]
    for thing in dump["things"]:
        state = f"  (disabled: {thing['disabled']})" if thing["disabled"] else ""
        lines.append('  "{}" {} {}{}'.format(thing["label"], *thing["at"], state))
    lines += [f'  spot "{name}" {x} {y}' for name, (x, y) in dump["spots"].items()]
    lines += [f"  {name}: {dump[name]}" for name in ("facts", "toasts", "overflows") if dump[name]]
    return "\n".join(lines)


def play_step(window: Steps, line: str) -> None:
    verb, *words = shlex.split(line, posix=False)
    takes_button = verb in ("click", "drag", "press", "release")
    button = words.pop() if takes_button and words[-1:] in (["right"], ["middle"]) else "left"
    match verb.lower(), shlex.split(" ".join(words)):
        case "click", _:
            (place,) = _places(words)
            window.click(place, button=button)
        case "double-click", _:
            (place,) = _places(words)
            window.double_click(place)
        case "press", []:
            window.press(button)
        case "release", []:
            window.release(button)
        case "keydown" | "keyup" as step, [key]:
            window.hold(key, step == "keydown")
        case "paste", [*text]:
            window.paste(" ".join(text))
        case "focus", ["on" | "off" as state]:
            window.focus(state == "on")
        case "minimise" | "restore" as step, []:
            window.minimise(step == "minimise")
        case "move", _:
            (place,) = _places(words)
            window.move(place)
        case "drag", _:
            start, end = _places(words)
            window.drag(start, end, button=button)
        case "wheel", [notches]:
            window.wheel({"up": 1, "down": -1}.get(notches) or int(notches))
        case "key", [*chords] if chords:
            window.key(*chords)
        case "type", [*text]:
            window.type(" ".join(text))
        case "wait", [*text] if text:
            window.wait(" ".join(text))
        case "idle", []:
            window.idle()
        case "resize", [width, height]:
            window.resize(int(width), int(height))
        case "shot", [path]:
            window.shot(path)
        case "dump", [] | ["json"]:
            print(json.dumps(window.dump()) if words else _describe(window.dump()), flush=True)
        case _:
            raise ValueError("no such step")


def _size(text: str) -> tuple[int, int]:
    width, height = text.lower().split("x")
    return int(width), int(height)


def main(argv: list[str]) -> int:
    split = argv.index("--") if "--" in argv else len(argv)
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("script")
    parser.add_argument("--size", type=_size, default=(1280, 720))
    parser.add_argument("--language", default="en")
    options = parser.parse_args(argv[:split])
    where = options.script
    try:
        script = decode_text(
            sys.stdin.buffer.read() if options.script == "-" else Path(options.script).read_bytes()
        )
        with Driver(*argv[split + 1 :], size=options.size, env={"LANGUAGE": options.language}) as window:
            for number, line in enumerate(script.splitlines(), 1):
                if line.strip() and not line.lstrip().startswith("#"):
                    where = f"{options.script}, line {number} ({line.strip()})"
                    play_step(window, line)
            status = window.quit()
            sys.stderr.write(window.stderr)
            return status
    except (DriveError, OSError, ValueError, IndexError) as error:
        print(f"{where}: {error}", file=sys.stderr)
        return 1 if isinstance(error, DriveError) else 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
