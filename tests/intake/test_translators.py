def terms(translator):
    return translator["price"], translator["capacity"], translator["active"]


def test_omitted_fields_stay_and_null_restores_the_default(project):
    project.save("translators", {"id": "a", "price": 12, "capacity": 3, "active": False})
    project.save("translators", {"id": "a", "price": 15.0})
    assert terms(project.get("/translators/a")) == (15, 3, False)
    assert terms(project.patch("/translators/a", {"price": None, "capacity": None, "active": None})) == (0, None, True)


def test_the_list_filters_by_active(crowd):
    crowd.patch("/translators/b", {"active": False})
    assert [each["id"] for each in crowd.items("/translators", active=True)] == ["a", "c"]


def test_erasure_takes_the_persons_work_and_leaves_the_others(crowd):
    pairs = [{"translator": k, "sentence": "s1"} for k in "ab"]
    for collection, fields in {
        "clicks": {"unknown": []},
        "translations": {"text": "x"},
        "grades": {"score": 3},
    }.items():
        crowd.save(collection, *(pair | fields for pair in pairs))
    crowd.delete("/translators/a")
    for collection in ("clicks", "translations", "grades"):
        assert [each["translator"] for each in crowd.items(f"/{collection}")] == ["b"]
