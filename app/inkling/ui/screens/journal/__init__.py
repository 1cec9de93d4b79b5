"""The journal on screen: a picture album of every round."""
