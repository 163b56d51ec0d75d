"""What an operator can set, each through a variable named DRAGOMAN_ and the field's name."""

import re
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, IPvAnyNetwork, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from app.errors import CannotStart

DEFAULT_CACHE_ENTRIES = 128
PATH_PREFIX = re.compile(r"(?:/[\w~-][\w.~-]*)*/?", re.ASCII)
"""What a proxy may serve Dragoman under. It needs no escaping in an address or a page."""


def _embedded_database_url() -> str:
    return f"sqlite:///{user_data_path('dragoman', appauthor=False) / 'dragoman.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="DRAGOMAN_", env_ignore_empty=True, frozen=True)

    database_url: str = Field(default_factory=_embedded_database_url, repr=False)
    api_key: SecretStr | None = None
    cors_origins: Annotated[list[str], NoDecode] = []
    public_url: HttpUrl | None = None
    trusted_proxies: Annotated[list[IPvAnyNetwork], NoDecode] = []
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    retrain_delay_seconds: float = Field(default=5, ge=0, le=86_400)
    kept_model_versions: int = Field(default=10, ge=1)
    job_silence_seconds: float = Field(default=20, ge=1, le=86_400)
    job_threads: int = Field(default=3, ge=1, le=16)
    max_wait_seconds: float = Field(default=60, gt=0, le=86_400)
    cache_entries: int = Field(default=DEFAULT_CACHE_ENTRIES, ge=8)
    allow_private_webhooks: bool = False
    webhook_retry_seconds: float = Field(default=5, gt=0, le=3_600)
    webhook_timeout_seconds: float = Field(default=15, gt=0, le=300)

    @field_validator("cors_origins", mode="before")
    @classmethod
    def _split_origins(cls, origins: object) -> object:
        if isinstance(origins, str):
            return [origin.rstrip("/") for origin in origins.replace(",", " ").split()]
        return origins

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _split_proxies(cls, proxies: object) -> object:
        return proxies.replace("*", "0.0.0.0/0 ::/0").replace(",", " ").split() if isinstance(proxies, str) else proxies

    @field_validator("public_url")
    @classmethod
    def _check_public_url(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url and (
            url.username or url.password or url.query or url.fragment or not PATH_PREFIX.fullmatch(url.path or "")
        ):
            raise ValueError("must be a host and a plain path, such as https://example.org/dragoman")
        if url and (url.path or "").strip("/") in ("v1", "pages", "docs"):
            raise ValueError("its path must not be one of Dragoman's own")
        return url

    @property
    def public_address(self) -> str | None:
        """`public_url`, ready for a path to be added."""
        return str(self.public_url).rstrip("/") if self.public_url else None


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        causes = (f"DRAGOMAN_{str(each['loc'][0]).upper()}: {each['msg']}" for each in error.errors())
        raise CannotStart("; ".join(causes)) from None
