//! A scene as the bytes of a picture file.

use std::io;
use std::path::Path;

use oddboard_game::{Player, Scene};

/// A kind of picture file.
///
/// ```
/// use oddboard_render::PictureFormat;
///
/// assert_eq!(PictureFormat::of("wheel.PNG".as_ref()), PictureFormat::Png);
/// assert_eq!(PictureFormat::of("-".as_ref()), PictureFormat::Svg);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureFormat {
    /// What [`svg`](crate::svg()) writes.
    Svg,
    /// The same picture in pixels, as a chat shows it. It needs the feature `png`, which brings its
    /// own font.
    Png,
}

impl PictureFormat {
    /// PNG for a name that ends in `.png`, and else SVG.
    pub fn of(path: &Path) -> Self {
        let is_png = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("png"));
        if is_png { Self::Png } else { Self::Svg }
    }

    /// The scene, turned to `viewer`.
    pub fn draw(self, scene: &Scene, viewer: Player) -> io::Result<Vec<u8>> {
        let svg = crate::svg(scene, viewer);
        match self {
            Self::Svg => Ok(svg.into_bytes()),
            Self::Png => rasterise(&svg),
        }
    }
}

#[cfg(feature = "png")]
fn rasterise(svg: &str) -> io::Result<Vec<u8>> {
    use resvg::{tiny_skia, usvg};

    let font = &usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(dejavu::sans::regular().to_vec());
        fonts.load_font_data(dejavu::sans::bold().to_vec());
        fonts.set_sans_serif_family("DejaVu Sans");
        fonts
    });
    let resolvers = usvg::Resolvers { font, ..Default::default() };
    let tree =
        usvg::Tree::from_str(svg, &Default::default(), &resolvers).map_err(io::Error::other)?;
    let size = tree.size().to_int_size();
    let pixmap = tiny_skia::Pixmap::new(size.width(), size.height());
    let mut pixmap = pixmap.ok_or_else(|| io::Error::other("the picture has no area"))?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    pixmap.encode_png().map_err(io::Error::other)
}

#[cfg(not(feature = "png"))]
fn rasterise(_: &str) -> io::Result<Vec<u8>> {
    Err(io::Error::new(
        io::ErrorKind::Unsupported,
        "this build lacks the feature `png`; ask for SVG",
    ))
}
