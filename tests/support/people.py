"""What a platform sets up, and what people do on the pages."""

from playwright.sync_api import expect

from tests.support.api import Api


def order_of(project, *texts, **terms):
    """The order `o` of the sentences s1, s2, …, with the translators ann and bob."""
    sentences = [{"id": f"s{n}", "text": text} for n, text in enumerate(texts, start=1)]
    project.save("translators", {"id": "ann", "price": 7}, {"id": "bob", "price": 7})
    project.save("sentences", *sentences)
    project.post("/orders", {"id": "o", "sentences": [each["id"] for each in sentences], **terms})
    return project


def pass_word_test(project, translator):
    test = project.post("/word-tests", {"translator": translator})
    project.post(f"/word-tests/{test['id']}/answer", {"unknown": []})


def link_for(project, role, person, **terms):
    return project.post("/links", {"role": role, role: person, **terms})


def visitor(project, link):
    """Calls what the link's page calls."""
    return Api(project.client, link["url"].partition("#")[2], f"/pages/{link['role']}")


def invite(project, role="translator", **terms):
    return project.post("/invitations", {"role": role, "id_parameter": "PID"} | terms)


def newcomer(project, invitation):
    """Calls what the invitation's page calls."""
    return Api(project.client, invitation["url"].rpartition("/")[2], "/pages/newcomer")


def arrival(id_, secret="0"):
    return {"parameters": {"PID": id_}, "secret": secret * 32}


def join(project, invitation, id_, secret="0"):
    """Returns what calls the routes of the person's own page."""
    page = newcomer(project, invitation).post("/join", arrival(id_, secret))["step"]["page"]
    return visitor(project, {"url": page, "role": invitation["role"]})


def send_word_test(page, button):
    press(page, button)
    press(page, "Send them")


def sees(page, heading):
    expect(page.get_by_role("heading", level=1)).to_contain_text(heading)


def press(page, button):
    page.get_by_role("button", name=button).click()


def word(page, text):
    return page.get_by_role("checkbox", name=text, exact=True)


def sign_in(page, key):
    page.goto("/pages/report")
    page.get_by_label("API key").fill(key)
    press(page, "Open")
    expect(page.get_by_role("button", name="Forget key")).to_be_visible()


def open_console(page, project, role="read"):
    """Returns the key."""
    sign_in(page, key := project.with_role(role).key)
    sees(page, project.id)
    return key


def follow(page, link):
    page.get_by_role("link", name=link, exact=True).first.click()
