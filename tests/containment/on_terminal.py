"""on_terminal.py DIALOGUE COMMAND...: runs a command whose controlling terminal is a new one that
any user may open, and says what was written there. DIALOGUE is made to type the terminal's name.
"""
import fcntl
import os
import select
import subprocess
import sys
import termios

keyboard, terminal = os.openpty()
os.fchmod(terminal, 0o666)
with open(sys.argv[1], "w") as dialogue:
    os.fchmod(dialogue.fileno(), 0o644)
    dialogue.write(f"> {os.ttyname(terminal)}\n< own terminal\n< all refused\nends\n")
status = subprocess.call(sys.argv[2:], stdin=terminal, start_new_session=True,
                         preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
written = os.read(keyboard, 1000) if select.select([keyboard], [], [], 0)[0] else b""
print("The marker's terminal got:", written)
sys.exit(status)
