"""A figure's boxes are its outline."""

import pytest
from shapely import Polygon, union_all

from stacker.physics.colliders import boxes_of
from stacker.raft.kit import standard_kit

KIT = standard_kit()


def face(box):
    x, _y, z = box.half
    return Polygon([box.pose.to_world(u * x, 0, w * z)[::2] for u, w in ((-1, -1), (1, -1), (1, 1), (-1, 1))])


@pytest.mark.parametrize("shape", [*KIT.figures, KIT.plank, KIT.chest], ids=lambda shape: shape.name)
def test_the_boxes_line_the_outline_and_stay_inside_it(shape):
    outline = union_all([Polygon(part) for part in shape.parts])
    boxes = union_all([face(box) for box in boxes_of(shape)])
    assert outline.buffer(0.15).contains(boxes)
    assert boxes.buffer(0.6).contains(outline.exterior)


@pytest.mark.parametrize("shape", KIT.figures, ids=lambda shape: shape.name)
def test_a_figure_stands_on_one_box_as_wide_as_its_foot(shape):
    sole, *others = (face(box).bounds for box in boxes_of(shape))
    assert sole[:3] == pytest.approx((shape.foot[0], -shape.centre_height, shape.foot[1]))
    assert min(bounds[1] for bounds in others) > 0.2 - shape.centre_height
