import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from inkling_model.guesser.quick import fourier
from inkling_model.sketch.render import DIRECTIONS, STARTS, render
from inkling_model.sketch.simplify import simplify
from tests.pictures import PICTURES, line

points = st.tuples(st.integers(0, 500), st.integers(0, 500))
sketches = st.lists(st.lists(points, min_size=1, max_size=8), min_size=1, max_size=6).map(
    lambda strokes: [np.array(stroke, dtype=float) for stroke in strokes]
)


def picture(strokes):
    return render([simplify([np.array(stroke, dtype=float) for stroke in strokes])])[0]


@given(sketches, st.sampled_from([1 / 64, 0.5, 8]), st.integers(-4000, 4000))
def test_size_and_place_on_the_canvas_change_nothing(sketch, scale, shift):
    moved = [stroke * scale + shift for stroke in sketch]
    np.testing.assert_allclose(picture(moved), picture(sketch), atol=1e-3)


@given(st.lists(sketches, min_size=2, max_size=4))
def test_a_render_does_not_depend_on_the_others_in_its_batch(batch):
    together = render([[], *batch])
    assert not together[0].any()
    for sketch, rendered in zip(batch, together[1:], strict=True):
        np.testing.assert_allclose(rendered.sum(), render([sketch]).sum(), rtol=1e-3)


@given(sketches)
def test_every_stroke_keeps_both_its_ends(sketch):
    simple = simplify(sketch)
    assert all(len(stroke) >= 2 for stroke in simple)
    assert np.isfinite(render([simple])).all()


def test_a_slow_pointer_and_a_fast_one_give_the_same_picture():
    corners = (0.1, 0.1), (0.9, 0.2), (0.5, 0.9), (0.1, 0.1)
    slow, fast = line(*corners, every=0.2), line(*corners, every=0.001)
    np.testing.assert_allclose(picture([slow]), picture([fast]), atol=1e-3)


def test_a_stroke_to_the_right_fills_the_first_direction_channel():
    rendered = picture([[(0, 0), (100, 0)]])
    assert rendered[..., :DIRECTIONS].sum(axis=(0, 1)) == pytest.approx([29] + [0] * 7, abs=1e-3)
    assert rendered[:, 1, STARTS].sum() == pytest.approx(2)


def test_a_slip_in_a_far_corner_is_ignored_but_eyes_and_rain_are_not():
    house = PICTURES["house"]
    np.testing.assert_allclose(picture([[(3, 3)], *house]), picture(house))
    assert len(simplify([np.array(each) for each in [*house, [(0.3, 0.5)]]])) == 4
    rain = [[(0.2 * drop, 2.0)] for drop in range(4)]
    assert len(simplify([np.array(each) for each in [*house, *rain]])) == 7


@pytest.mark.parametrize("side", [4, 8])
def test_the_fast_convolution_agrees_with_the_plain_one(side):
    torch.manual_seed(0)
    maps, kernels = torch.randn(5, 6, side, side), torch.randn(7, 6, 3, 3) / 7
    spectrum = fourier.spectrum_of(kernels, side=maps.shape[-1])
    fast = fourier.convolve(maps.permute(2, 3, 0, 1), spectrum).permute(2, 3, 0, 1)
    torch.testing.assert_close(fast, torch.conv2d(maps, kernels, padding=1), atol=1e-4, rtol=0)
