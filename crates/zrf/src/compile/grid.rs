//! `grid`: cells and links from dimensions.

use super::board::{Draft, rectangle};
use crate::limits;
use crate::source::{Checked, Node};

struct Dimension<'a> {
    labels: Vec<&'a str>,
    /// Pixels from one label to the next.
    offset: [f32; 2],
}

pub(super) fn add(draft: &mut Draft, grid: &Node) -> Checked<()> {
    let known = ["start-rectangle", "dimensions", "directions"];
    if let Some(part) = grid.arguments().iter().find(|part| !known.contains(&part.keyword())) {
        return Err(part.is_not("a supported part of a grid"));
    }
    let corner = grid.required_part("start-rectangle")?;
    let first = rectangle(corner)?;
    let section = grid.required_part("dimensions")?;
    let dimensions = section.arguments().iter().map(dimension).collect::<Checked<Vec<_>>>()?;
    let sizes: Vec<usize> = dimensions.iter().map(|it| it.labels.len()).collect();
    let total = sizes.iter().fold(1usize, |total, &size| total.saturating_mul(size));
    if total > limits::POSITIONS || sizes.len() > limits::NAME_BYTES {
        let limit = limits::POSITIONS;
        return Err(section.fault(format!("more positions than the limit of {limit}")));
    }

    draft.effort.spend(total * (4 + sizes.len()), section)?;
    let mut cells = Vec::with_capacity(total);
    for index in 0..total {
        let mut name = String::new();
        let mut bounds = first;
        for (dimension, at) in dimensions.iter().zip(coordinates(index, &sizes)) {
            name.push_str(dimension.labels[at]);
            for (edge, value) in bounds.iter_mut().enumerate() {
                *value += dimension.offset[edge % 2] * at as f32;
            }
        }
        cells.push(draft.add_cell(&name, bounds, section)?);
    }
    let lists = grid.arguments().iter().filter(|part| part.keyword() == "directions");
    lists.flat_map(Node::arguments).try_for_each(|it| add_direction(draft, it, &sizes, &cells))
}

fn add_direction(draft: &mut Draft, node: &Node, sizes: &[usize], cells: &[usize]) -> Checked<()> {
    let Some((name, steps)) = node.list()?.split_first().filter(|(_, it)| it.len() <= sizes.len())
    else {
        return Err(node.is_not("a direction with at most one step for each dimension"));
    };
    let mut steps = steps.iter().map(Node::number).collect::<Checked<Vec<_>>>()?;
    steps.resize(sizes.len(), 0);
    draft.effort.spend(cells.len() * sizes.len(), node)?;
    let direction = draft.direction(name)?;
    for (index, &cell) in cells.iter().enumerate() {
        let mut axes = coordinates(index, sizes).into_iter().zip(&steps).zip(sizes).rev();
        let target = axes.try_fold(0, |index, ((at, &step), &size)| {
            let at = at.checked_add_signed(step as isize).filter(|&at| at < size)?;
            Some(index * size + at)
        });
        if let Some(target) = target {
            draft.link(direction, cell, cells[target]);
        }
    }
    Ok(())
}

fn dimension(node: &Node) -> Checked<Dimension<'_>> {
    let [labels, offset] = node.tuple("a dimension, such as (\"a/b/c\" (50 0))")?;
    let [x, y] = offset.tuple("an offset, such as (50 0)")?;
    let labels = labels.text()?.split('/').map(str::trim).collect();
    Ok(Dimension { labels, offset: [x.number()? as f32, y.number()? as f32] })
}

/// The first dimension counts fastest.
fn coordinates(mut index: usize, sizes: &[usize]) -> Vec<usize> {
    let digit = |&size: &usize| {
        let at = index % size;
        index /= size;
        at
    };
    sizes.iter().map(digit).collect()
}
