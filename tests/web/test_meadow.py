"""What a child who can't read sees, and what a player who can't see is told."""

from playwright.sync_api import expect

from tests.web.gestures import expect_counts, flip, press, tapped_game

NOTE_WHAT_IS_ADDED = """() => {
  window.added = [];
  const note = (changes) => added.push(...changes.flatMap((change) => [...change.addedNodes].map((e) => e.className)));
  new MutationObserver(note).observe(document.body, { childList: true });
}"""


def watching(page):
    expect(page.locator(".meadow")).to_be_visible()
    page.evaluate(NOTE_WHAT_IS_ADDED)
    return page


def test_cards_fly_the_rope_moves_and_a_war_fills_the_pot_and_is_announced(play, browse):
    served = tapped_game(play, preset="little-kids", cards="16")
    page, still = (watching(browse(served.url, reduced_motion=motion)) for motion in ("no-preference", "reduce"))
    flip(served, "2H KS")
    expect(page.locator(".tug")).to_have_attribute("aria-label", "Tug of war: Ben ahead by 2")
    expect_counts(still, 7, 9)
    flag, puddle = (still.locator(part).bounding_box() for part in (".flag", ".puddle"))
    assert flag["x"] > puddle["x"] + puddle["width"] / 2
    expect(still.locator(".seat-1 .figure .face-glad")).to_be_visible()
    expect(still.locator(".seat-0 .figure .face-glad")).to_be_hidden()

    flip(served, "8H 8C")
    expect(page.get_by_role("alert").first).to_have_text("WAR! 8 of hearts and 8 of clubs. 2 cards in the pot.")
    expect(page.get_by_role("status").first).to_have_text("1 down, then flip one.")
    expect(page.locator(".face-down .back")).to_have_count(2)
    flip(served, "AH 3C")
    expect_counts(page, 10, 6)
    assert served.do("end") == {}
    for shown in (page, still):
        expect(shown.locator(".final .crowned")).to_contain_text("Ana")
    assert page.evaluate("added") == ["back flier seat-1"] * 2 + ["back flier seat-0"] * 6 + ["confetti"]
    assert still.evaluate("added") == []


def test_one_key_repeats_one_says_the_score_and_a_draw_offers_a_play_off(play, browse):
    served = tapped_game(play, preset="little-kids", cards="4")
    page = browse(served.url)
    flip(served, "K 2")
    expect_counts(page, 3, 1)
    call = served.ask("state")["captions"][0]["text"]
    page.keyboard.press("s")
    expect(page.locator(".captions")).to_contain_text("Ana has 3, Ben has 1")
    expect(page.locator(".captions")).not_to_contain_text(call)
    page.keyboard.press("l")
    expect(page.locator(".captions")).to_contain_text(call)

    press(page, "More")
    page.get_by_label("Drums and fanfares").uncheck()
    served.wait_for(lambda state: not state["sounds"])
    press(page, "Close")
    flip(served, "2 K")
    press(page, "Play-off")
    expect_counts(page, 5, 5)


def test_the_natural_voice_is_one_tap_away_and_a_failure_is_told(play, browse):
    served = play("--setup", "--language", "de")
    page = browse(served.url)
    if served.ask("state")["natural_voice"]["can_be_fetched"]:
        press(page, "Natürliche Stimme laden")
        expect(page.locator("#notices")).to_contain_text("solange HF_HUB_OFFLINE gesetzt ist. Ich nehme die Stimme")
    expect(page.get_by_role("progressbar")).to_have_count(0)
    page.evaluate("""async () => {
      const { showVoiceProgress } = await import("./preferences.js");
      showVoiceProgress(document.body.appendChild(document.createElement("div")), { natural_voice: { percent: 40 } });
    }""")
    expect(page.get_by_role("progressbar", name="Die natürliche Stimme wird geladen")).to_have_attribute("value", "40")
