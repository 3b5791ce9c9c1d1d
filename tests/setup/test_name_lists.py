import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.setup.name_lists import Layout, read_list

FIRST_NAMES, WHOLE_NAMES = ("Amelia", "Zoë", "Raj"), ("Amelia Brown", "Zoë de la Cruz", "Raj O'Neil")


@pytest.mark.parametrize(
    "text",
    [
        "Amelia\nZoë\nRaj",
        "\ufeff Amelia \r\n\r\nZoe\u0308\xa0\r\nRaj\r\n",
        "Amelia, Zoë, Raj",
        "Amelia, Zoë and Raj",
        "Amelia; Zoë; Raj;",
        "Amelia\tZoë\tRaj\n",
        "Amelia,\nZoë,\nRaj",
        "1. Amelia\n2) Zoë\n10 Raj",
        "1. Amelia 2. Zoë 3. Raj",
        "1.\tAmelia\n2.\tZoë\n3.\tRaj",
        "•\tAmelia\n•\tZoë\n•\tRaj",
        "- Amelia\n- Zoë\n- Raj",
        "Name\nAmelia\nZoë\nRaj",
        "Class 3B\n\nAmelia\nZoë\nRaj",
        "Otters\n1. Amelia\n2. Zoë\n3. Raj",
        "No.\tGroup\tName\n1\tRed\tAmelia\n\t\t\n2\t\tZoë\n3\tBlue\tRaj",
        "Amelia\t3B\t2018-04-01\nZoë\t3B\t2018-05-02\nRaj\t3A\t2017-12-03",
    ],
)
def test_first_names(text):
    assert read_list(text).names == FIRST_NAMES


@pytest.mark.parametrize(
    "text",
    [
        "Amelia Brown\nZoë de la Cruz\nRaj O'Neil",
        "Brown, Amelia\nde la Cruz, Zoë\nO'Neil, Raj",
        "1. Brown, Amelia\n2. de la Cruz, Zoë\n3. O'Neil, Raj",
        "Brown, Amelia; de la Cruz, Zoë; O'Neil, Raj",
        '"Brown, Amelia","de la Cruz, Zoë","O\'Neil, Raj"',
        "Name\nBrown, Amelia\nde la Cruz, Zoë\nO'Neil, Raj",
        "Amelia\tBrown\nZoë\tde la Cruz\nRaj\tO'Neil",
        "Brown, Amelia\tF\nde la Cruz, Zoë\tF\nO'Neil, Raj\tM",
        "Otters\nSurname,First name,Born\nBrown,Amelia,2018\nde la Cruz,Zoë,2018\nO'Neil,Raj,2017",
        "First name,Surname,Notes\nAmelia,Brown,glasses; sits in front\nZoë,de la Cruz,\nRaj,O'Neil,\n```",
        "Name;Vorname\nBrown;Amelia\nde la Cruz;Zoë\nO'Neil;Raj",
        "Apellidos\tNombre\nBrown\tAmelia\nde la Cruz\tZoë\nO'Neil\tRaj",
    ],
)
def test_whole_names(text):
    assert read_list(text).names == WHOLE_NAMES


def test_what_may_be_read_two_ways_says_which_and_can_be_read_the_other():
    for text, likely, other, names in [
        ("Brown, Amelia", Layout.PLAYERS, Layout.FAMILY_FIRST, ("Amelia Brown",)),
        ("Ana, Ben\nCy, Di", Layout.FAMILY_FIRST, Layout.PLAYERS, ("Ana", "Ben", "Cy", "Di")),
        ("Ana\tRed\nBen\tBlue", Layout.GIVEN_FIRST, Layout.FIRST_PART, ("Ana", "Ben")),
    ]:
        assert (read_list(text).layout, read_list(text, other).names) == (likely, names)
    assert read_list("Ana\nBen").layout is read_list("Ana, Ben, Cy").layout is None


def test_no_line_is_dropped_in_silence():
    found = read_list("Year 4:\nSam\n17\nSam\nSam #2")
    assert (found.names, found.skipped) == (("Sam", "Sam", "Sam #2"), ("Year 4:", "17"))


@given(st.text() | st.text('Ana 1.,;"\t\n\r\0-:'), st.none() | st.sampled_from(Layout))
def test_any_text_gives_names_of_one_line(text, layout):
    for name in read_list(text, layout).names:
        assert name.split() and " ".join(name.split()) == name
