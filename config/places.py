"""Where Tablehand keeps its files. Looked up on each call, so that the XDG variables are honoured."""

from pathlib import Path

import platformdirs

APP = "tablehand"


def settings_file() -> Path:
    return platformdirs.user_config_path(APP) / "settings.toml"


def campaigns_folder() -> Path:
    return platformdirs.user_data_path(APP) / "campaigns"


def state_folder() -> Path:
    """Private to this user: recent campaigns, input history and the page's tokens."""
    folder = platformdirs.user_state_path(APP)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder
