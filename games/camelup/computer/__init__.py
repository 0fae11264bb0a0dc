"""Camel Up's easy and normal players, and the models that its evaluator rests on."""
