"""Trains networks with TensorFlow and Keras, which use a GPU when they find one."""
