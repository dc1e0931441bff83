import base64
import io
import random

import pytest
from PIL import Image

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import cardfile, logos


def logo_of(image, path, **options):
    image.save(path, **options)
    return Image.open(io.BytesIO(base64.b64decode(logos.read_logo(path))), formats=["PNG"])


@pytest.mark.parametrize("suffix", ["png", "jpg", "gif", "bmp", "webp", "tiff"])
def test_common_pictures_become_a_small_png(tmp_path, suffix):
    logo = logo_of(Image.new("RGB", (600, 300), "red"), tmp_path / f"crest.{suffix}")
    assert logo.size == (256, 128)
    assert logo.getpixel((9, 9)) == pytest.approx((255, 0, 0, 255), abs=4)


def test_a_photograph_is_turned_upright_and_loses_its_metadata(tmp_path):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Camera"})
    logo = logo_of(Image.new("CMYK", (40, 20)), tmp_path / "photo.jpg", exif=exif)
    assert (logo.size, dict(logo.getexif())) == ((20, 40), {})


def test_clear_margins_are_cut_and_deep_grey_stays_grey(tmp_path):
    image = Image.new("RGBA", (100, 100))
    image.paste("blue", (10, 20, 40, 30))
    assert logo_of(image, tmp_path / "a.png").size == (30, 10)
    grey = logo_of(Image.new("I;16", (4, 4), 257 * 100), tmp_path / "b.png")
    assert grey.getpixel((0, 0)) == pytest.approx((100, 100, 100, 255), abs=1)


def test_even_noise_fits_on_a_card(tmp_path, fixtures):
    Image.frombytes("RGBA", (256, 256), random.Random(1).randbytes(4 * 256**2)).save(
        tmp_path / "n.png"
    )
    raw = cardfile.read_card(fixtures / "boston.json").raw
    assert not cardfile.check(raw | {"logo": logos.read_logo(tmp_path / "n.png")}).faults


def test_huge_and_damaged_pictures_are_refused(tmp_path):
    path = tmp_path / "crest.png"
    Image.new("1", (7000, 7000)).save(path)
    with pytest.raises(UserError, match="40 million pixels"):
        logos.read_logo(path)
    Image.effect_noise((64, 64), 50).save(path)
    for data in (path.read_bytes()[:200], b"%!PS-Adobe-3.0 EPSF-3.0\n", b""):
        path.write_bytes(data)
        with pytest.raises(UserError, match="damaged, or not a picture"):
            logos.read_logo(path)
