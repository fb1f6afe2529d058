"""Which pack and language are chosen: the site's own to begin with, and then the visitor's."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest_sim.handheld import Handheld


def choose_once(handheld: "Handheld", pack: str) -> None:
    """Once for each pack that a site is built with, so that a later choice stands."""
    module = handheld.runtime.module
    documents, settings = module("inquest.store.documents"), module("inquest.store.settings")
    if pack and documents.load("site") != pack:
        stored = settings.load()
        stored["pack"] = pack
        settings.save(stored)
        documents.save("site", pack)


def choose_language(handheld: "Handheld", language: str) -> None:
    """The page decides, since only it knows which languages it could fetch."""
    settings = handheld.runtime.module("inquest.store.settings")
    stored = settings.load()
    if stored.get("language", "en") != language:
        stored["language"] = language
        settings.save(stored)


def speak_again(handheld: "Handheld") -> None:
    """Once a language's files have arrived."""
    app, module = handheld.app, handheld.runtime.module
    language = module("inquest.store.settings").load().get("language")
    app.settings["language"] = language or "en"
    module("inquest.store.languages").speak(app.slot, language, app.settings["pack"])
    app.show()


def chosen(handheld: "Handheld") -> "list[dict[str, str]]":
    app, packs = handheld.app, handheld.runtime.module("inquest.store.packs")
    paths = app.settings["pack"].split("\t")
    return [{"path": path, "name": packs.Pack(app.slot, path).name} for path in paths]
