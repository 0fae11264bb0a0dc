"""What the host sets, in the environment or in `.env`."""

import os
from pathlib import Path

from pydantic import SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")
    database_path: Path = Path("paddock.db")

    @field_validator("discord_token", "database_path", mode="before")
    @classmethod
    def _as_pasted(cls, value: object) -> object:
        # Docker's --env-file and Windows's `set` keep the quotes.
        return value.strip(" \t\r\n\"'“”‘’") if isinstance(value, str) else value

    @field_validator("database_path")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        return Path(os.path.expanduser(path))  # noqa: PTH111 (pathlib raises on an unknown user)
