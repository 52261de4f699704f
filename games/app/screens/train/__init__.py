"""The Train screen: a form that plans a run, and a page that shows it learning."""

from games.app.screens.train.form import TrainForm as TrainForm
