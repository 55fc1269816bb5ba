"""The quickest way for a pupil to earn a result."""


def solve_a_puzzle(tablet):
    path, moves = "/api/puzzles/cats-back-home/day-2027-01-31", []
    while not tablet.http.post(f"{path}/moves", json={"moves": moves}).json()["solved"]:
        moves.append(tablet.http.post(f"{path}/hint", json={"moves": moves}).json()["move"])
