"""A teacher with her class on a real server, and its tablets."""

NAMES = ["Amelia B", "Amelia C", "Jean-Luc", "Zoë"]


class School:
    def __init__(self, server, names=NAMES, name="Robins"):
        self.server, self.teacher = server, server.browser()
        body = {"name": name, "pupils": [{"name": each} for each in names]}
        made = self.teacher.http.post("/api/classes", json=body)
        assert made.status_code == 201, made.text
        self.id = made.json()["id"]
        self.path = f"/api/classes/{self.id}"

    def details(self):
        return self.teacher.http.get(self.path).json()

    @property
    def pupils(self):
        """By name."""
        return {pupil["name"]: pupil for pupil in self.details()["pupils"]}

    def tablet_code(self):
        return self.teacher.http.post(f"{self.path}/tablets").json()["code"]

    def tablets(self, count):
        code, tablets = self.tablet_code(), [self.server.browser() for _each in range(count)]
        for tablet in tablets:
            assert tablet.http.post("/api/class/join", json={"code": code}).status_code == 204
        return tablets

    def at_home(self, name):
        """A family's device, at which her card has been shown."""
        device = self.server.browser()
        shown = device.http.post("/api/class/card", json={"code": self.pupils[name]["card"]})
        assert shown.status_code == 204, shown.text
        return device

    def sign_in(self, tablet, name):
        pupil = self.pupils[name]
        body = {"pupil": pupil["id"], "password": pupil["password"]}
        assert tablet.http.put("/api/class/pupil", json=body).status_code == 204
        return pupil
