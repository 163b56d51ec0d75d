"""The evaluation of a project: the tables of Brkić et al., for translators who did different sentences."""
