"""Reads alerts and carries out their remedies, as a dashboard would."""

from tests.support.api import Api


def causes(project):
    return [alert["cause"] for alert in project.get("/alerts")["items"]]


def only_alert(project, cause, severity, count):
    [alert] = project.get("/alerts")["items"]
    assert (alert["cause"], alert["severity"], alert["count"]) == (cause, severity, count)
    if alert["order"]:
        assert project.get(f"/orders/{alert['order']}")["alerts"] == [alert]
    return alert


def remedy(alert, label):
    [found] = [each for each in alert["remedies"] if each["label"].startswith(label)]
    return found


def carry_out(project, alert, label):
    calls = remedy(alert, label)["calls"]
    assert calls
    return [Api(project.client, prefix="").call(call["method"], call["path"], call["body"]) for call in calls]
