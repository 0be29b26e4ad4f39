"""What installing the course, by make, pip or conda, sets up in the environment's JupyterLab."""

from jupyter_core.paths import ENV_CONFIG_PATH
from jupyter_server.extension.config import ExtensionConfigManager
from jupyter_server.services.config import ConfigManager

from helpers._still_pictures import WIDGET_VIEW, uncover_still_pictures


def test_the_environment_saves_widgets_and_loads_the_extension():
    settings = ConfigManager(
        config_dir_name="labconfig",
        read_config_path=[f"{folder}/labconfig" for folder in ENV_CONFIG_PATH],
    ).get("default_setting_overrides")
    assert settings["@jupyter-widgets/jupyterlab-manager:plugin"] == {"saveState": True}
    extensions = ExtensionConfigManager(read_config_path=ENV_CONFIG_PATH)
    assert extensions.get_jpserver_extensions()["helpers._still_pictures"]


def test_only_a_widget_with_no_state_and_a_picture_behind_it_is_dropped():
    kept, lost = ({WIDGET_VIEW: {"model_id": name}, "image/png": ""} for name in ("kept", "lost"))
    pictureless = {WIDGET_VIEW: {"model_id": "other"}}
    state = {"application/vnd.jupyter.widget-state+json": {"state": {"kept": {}}}}
    outputs = [{"data": data} for data in (kept, lost, pictureless)]
    uncover_still_pictures({"metadata": {"widgets": state}, "cells": [{}, {"outputs": outputs}]})
    assert [WIDGET_VIEW in data for data in (kept, lost, pictureless)] == [True, False, True]
