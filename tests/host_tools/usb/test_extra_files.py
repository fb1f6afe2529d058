"""Extras, through `inquest deploy` on real MicroPython, with a small image and made-up extras."""

import pytest

from inquest_tools import extras
from tests.support.workbench import files_in, put_files

pytest_plugins = ["tests.support.workbench"]

FLASH_BYTES = 6 * 1024 * 1024


@pytest.fixture
def stock(workbench, monkeypatch):
    """What the host has to offer, which a test may change between deploys."""
    stock = {"app": {"app": b"1"}, "map": {"a/north": b"ice"}, "atlas": {"all": bytes(300_000)}}
    catalogue = [
        extras.Extra(name, f"the {name}", lambda profile, name=name: stock[name])
        for name in ("map", "atlas")
    ]
    monkeypatch.setattr(extras, "catalogue", lambda: catalogue)
    workbench.deploy_only(lambda: stock["app"])
    workbench.serve()
    return stock


def installed(workbench):
    return files_in(workbench.flash / "extras")


def test_an_extra_comes_when_asked_for_is_kept_up_to_date_and_goes_when_told(workbench, stock):
    workbench.inquest("deploy")
    assert installed(workbench) == {}
    assert "Installed the map." in workbench.inquest("deploy", "--with", "map").out
    assert "the map" not in workbench.inquest("deploy").out
    assert installed(workbench) == {"map/a/north": b"ice"}
    stock["map"] = {"south": b"sand"}
    workbench.inquest("deploy")
    assert installed(workbench) == {"map/south": b"sand"}
    workbench.inquest("deploy", "--without", "map")
    assert not list((workbench.flash / "extras").iterdir())


def test_a_usual_extra_comes_unasked_and_stays_away_once_declined(workbench, stock, monkeypatch):
    usual = extras.Extra("map", "the map", lambda profile: stock["map"], lambda profile: True)
    monkeypatch.setattr(extras, "catalogue", lambda: [usual])
    for words, there in (([], 1), (["--without", "map"], 0), ([], 0), (["--with", "map"], 1)):
        workbench.inquest("deploy", *words)
        assert ("map/a/north" in installed(workbench)) == there


def test_an_extra_that_a_cut_left_unfinished_is_finished_unasked(workbench, stock):
    put_files(workbench.flash, {"extras/map.part/a/north": b"i"})
    workbench.inquest("deploy")
    assert installed(workbench) == {"map/a/north": b"ice"}


def test_what_has_no_room_is_left_out_and_named(workbench, stock):
    put_files(workbench.flash, {"holiday.jpg": bytes(FLASH_BYTES - 600_000)})
    done = workbench.inquest("deploy", "--with", "atlas", "--with", "map")
    assert done.code == 0
    assert "Left out the atlas" in done.out
    assert installed(workbench) == {"map/a/north": b"ice"}


def test_extras_give_way_to_an_update_and_come_back(workbench, stock):
    put_files(workbench.flash, {"holiday.jpg": bytes(FLASH_BYTES - 1_400_000)})
    stock["app"] = {"app": bytes(600_000)}
    workbench.inquest("deploy", "--with", "atlas")
    stock["app"] = {"app": bytes(600_001)}
    assert "Installed the atlas." in workbench.inquest("deploy").out
    assert (workbench.flash / "live").read_text() == "slot_b"
    assert installed(workbench) == {"atlas/all": bytes(300_000)}


def test_an_update_that_is_refused_for_room_changes_nothing(workbench, stock):
    workbench.inquest("deploy", "--with", "atlas", "--with", "map")
    put_files(workbench.flash, {"holiday.jpg": bytes(FLASH_BYTES - 900_000), "slot_b/x": b"?"})
    before = files_in(workbench.flash)
    stock["app"], stock["map"] = {"app": bytes(900_000)}, {"south": b"sand"}
    done = workbench.inquest("deploy", "--without", "atlas")
    assert (done.code, files_in(workbench.flash)) == (1, before)
    assert "Too little flash" in done.err


def test_with_no_room_for_two_slots_it_writes_over_the_old_one_only_when_told(workbench, stock):
    stock["app"] = {"app": bytes(1_000_000)}
    workbench.inquest("deploy", "--with", "map")
    put_files(workbench.flash, {"data/records/1.json": bytes(FLASH_BYTES - 1_400_000)})
    before, stock["app"] = files_in(workbench.flash), {"app": bytes(1_000_001)}
    refused = workbench.inquest("deploy")
    assert ("--in-place" in refused.err, files_in(workbench.flash)) == (True, before)
    assert workbench.inquest("deploy", "--in-place").code == 0
    assert files_in(workbench.flash) == before | {"slot_a/app": bytes(1_000_001)}


def test_a_less_needed_extra_makes_way_for_a_more_needed_one(workbench, stock):
    put_files(workbench.flash, {"holiday.jpg": bytes(FLASH_BYTES - 900_000)})
    workbench.inquest("deploy", "--with", "atlas")
    stock["map"] = {"all": bytes(900_000)}
    assert "Left out the map" in workbench.inquest("deploy", "--with", "map").out
    assert list(installed(workbench)) == ["atlas/all"]
    stock["map"] = {"all": bytes(300_000)}
    assert "Left out the atlas" in workbench.inquest("deploy", "--with", "map").out
    assert list(installed(workbench)) == ["map/all"]


def test_an_unknown_extra_is_refused_with_the_known_ones(workbench, stock):
    done = workbench.inquest("deploy", "--with", "globe")
    assert done.code != 0
    assert "map, atlas" in done.err
    assert files_in(workbench.flash) == {}
