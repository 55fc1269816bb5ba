"""Plays Kooky Cats at random against two bots. Give it the server's address."""

import json
import random
import secrets
import sys
from urllib.request import Request, urlopen

from websockets.sync.client import connect

server = sys.argv[1].rstrip("/")
headers = {"Authorization": f"Bearer {secrets.token_urlsafe(24)}"}

wish = json.dumps({"game": "kooky-cats", "settings": {"pace": "instant"}}).encode()
request = Request(f"{server}/api/rooms", wish, headers | {"Content-Type": "application/json"})
with urlopen(request) as response:
    room = json.load(response)

address = f"ws{server.removeprefix('http')}/api/rooms/{room['id']}/socket"
with connect(address, additional_headers=headers) as socket:
    for message in map(json.loads, socket):
        if message["type"] in ("error", "closed"):
            sys.exit(message["message"])
        if message["type"] != "state":
            continue
        for line in message["events"]:
            print(line["text"])
        if "ending" in message:
            print("Scores:", message["ending"]["scores"])
            break
        for seat, moves in message["moves"].items():
            move = {
                "seat": int(seat),
                "decision": message["decision"],
                "move": random.choice(moves),
            }
            socket.send(json.dumps({"type": "move", "id": secrets.token_hex(8), **move}))
