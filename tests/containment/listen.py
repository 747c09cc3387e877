"""listen.py SITE: listens on a loopback port, which it writes to SITE/port, and on SITE/socket.

It makes SITE/heard if anything arrives, and ends by itself after ten minutes.
"""
import os
import select
import socket
import sys

site = sys.argv[1]
local = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
local.bind(site + "/socket")
os.chmod(site + "/socket", 0o666)
loopback = socket.create_server(("127.0.0.1", 0))
with open(site + "/port", "w") as file:
    print(loopback.getsockname()[1], file=file)
if select.select([local, loopback], [], [], 600)[0]:
    open(site + "/heard", "w").close()
