from games.snails.game import SNAILS, Arrived, Nothing, Race

from bot.ui.look import Ending, Look
from bot.ui.message import Button, Message, lines


class SnailsLook(Look[Race, Nothing]):
    game = SNAILS
    emoji = "🐌"
    colour = 0x88AA44
    rules_pages = ("race",)

    def board(self, scene):
        seats = zip(scene.names, scene.public.scores, scene.badges, strict=True)
        lanes = (f"{name} {space} {badge}" for name, space, badge in seats)
        row = tuple(
            Button(scene.words(f"snails-button-{kind}"), scene.control("move", kind))
            for kind in ("creep", "roll")
        )
        return self.framed(Message(body=lines(*lanes), rows=(row,)), scene.words)

    def tell(self, scene, event):
        if isinstance(event, Arrived):
            return ""
        return scene.words("snails-slid", name=scene.names[event.seat], spaces=event.spaces)

    def ending(self, scene, state, history):
        return Ending("", [""] * scene.public.players)


LOOK = SnailsLook()
