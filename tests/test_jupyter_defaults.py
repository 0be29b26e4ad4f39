"""What installing the course, by make, pip or conda, sets up in the environment's JupyterLab."""

from jupyter_core.paths import ENV_CONFIG_PATH
from jupyter_server.extension.config import ExtensionConfigManager

from helpers._still_pictures import WIDGET_VIEW, uncover_still_pictures


def test_the_environment_loads_the_extension():
    extensions = ExtensionConfigManager(read_config_path=ENV_CONFIG_PATH)
    assert extensions.get_jpserver_extensions()["helpers._still_pictures"]


def test_a_widget_is_dropped_if_there_is_a_picture_behind_it_whatever_state_is_saved():
    explorer = {WIDGET_VIEW: {"model_id": "explorer"}, "image/png": ""}
    pictureless = {WIDGET_VIEW: {"model_id": "other"}}
    state = {"application/vnd.jupyter.widget-state+json": {"state": {"explorer": {}}}}
    outputs = [{"data": explorer}, {"data": pictureless}, {"text": ""}]
    uncover_still_pictures({"metadata": {"widgets": state}, "cells": [{}, {"outputs": outputs}]})
    assert (list(explorer), list(pictureless)) == (["image/png"], [WIDGET_VIEW])
