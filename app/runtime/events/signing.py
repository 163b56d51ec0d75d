"""A webhook's secrets, and the signatures of the Standard Webhooks specification."""

import secrets
from base64 import b64encode
from datetime import datetime
from typing import Any

from standardwebhooks.webhooks import Webhook as Signer

from app.db.tables import Webhook, now

MAX_OLD_SECRETS = 10


def new_secret() -> str:
    return f"whsec_{b64encode(secrets.token_bytes(32)).decode()}"


def rotate_secret(webhook: Webhook, overlap_seconds: int) -> None:
    """Every earlier secret signs for so long at most. The receiver may have one from before the last, if a reply was
    lost."""
    until = now().timestamp() + overlap_seconds
    earlier = [*_old_secrets_at(webhook, now()), {"secret": webhook.secret, "until": until}]
    kept = [each | {"until": min(each["until"], until)} for each in earlier[-MAX_OLD_SECRETS:]]
    webhook.secret, webhook.old_secrets = new_secret(), kept if overlap_seconds else None


def signature_headers(webhook: Webhook, event_id: str, at: datetime, body: str) -> dict[str, str]:
    in_use = [webhook.secret, *(each["secret"] for each in _old_secrets_at(webhook, at))]
    return {
        "webhook-id": event_id,
        "webhook-timestamp": str(int(at.timestamp())),
        "webhook-signature": " ".join(Signer(secret).sign(event_id, at, body) for secret in in_use),
    }


def _old_secrets_at(webhook: Webhook, at: datetime) -> list[dict[str, Any]]:
    return [each for each in webhook.old_secrets or () if each["until"] > at.timestamp()]
