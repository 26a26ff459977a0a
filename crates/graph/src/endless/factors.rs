//! One component's equations, factored, and their solutions.

use heatwalk_base::{Result, work::out_of_line};

use super::{
    dissection::{self, Neighbours},
    elimination::{Equations, Rows},
    fronts::Fronts,
};
use crate::{Scalar, meter::Meter};

/// The two triangular factors. Members are known there by their places in the order.
enum Triangles<N> {
    Rows(Rows<N>),
    Fronts(Fronts),
}

pub(super) struct Factors<N> {
    order: Vec<u32>,
    triangles: Triangles<N>,
    pub is_closed: bool,
}

/// A pass through one factor, or through its transpose.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Lower,
    Upper,
    UpperTransposed,
    LowerTransposed,
}

impl<N: Scalar> Factors<N> {
    pub async fn new(equations: Equations<N>, meter: &mut Meter) -> Result<Self> {
        let (neighbours, is_closed) =
            (Neighbours::new(equations.exits.len(), &equations.pairs), equations.is_closed);
        let order = out_of_line(dissection::order(neighbours, meter)).await?;
        let triangles = match out_of_line(Fronts::new(&equations, &order, meter)).await? {
            Some(fronts) => Triangles::Fronts(fronts),
            None => Triangles::Rows(out_of_line(Rows::new(equations, &order, meter)).await?),
        };
        Ok(Self { order: order.members, triangles, is_closed })
    }

    /// Takes values by member through some passes.
    async fn solve(&self, by_member: &[N], passes: &[Pass], meter: &mut Meter) -> Result<Vec<N>> {
        let mut values =
            Vec::from_iter(self.order.iter().map(|&member| by_member[member as usize].clone()));
        for &pass in passes {
            let is_rising = matches!(pass, Pass::Lower | Pass::UpperTransposed);
            for at in 0..values.len() {
                self.take(
                    if is_rising { at } else { values.len() - 1 - at },
                    pass,
                    &mut values,
                    meter,
                );
                if meter.is_due() {
                    meter.pause().await?;
                }
            }
        }
        let mut solved = vec![N::whole(0); values.len()];
        self.order.iter().zip(values).for_each(|(&member, value)| solved[member as usize] = value);
        Ok(solved)
    }

    /// One member's turn in a pass: it either gathers the values along its line, or passes its own on along it.
    #[inline(never)]
    fn take(&self, member: usize, pass: Pass, values: &mut [N], meter: &mut Meter) {
        let is_upper = matches!(pass, Pass::Upper | Pass::UpperTransposed);
        match &self.triangles {
            Triangles::Rows(rows) => {
                let (others, factors) =
                    if is_upper { &rows.upper[member] } else { &rows.lower[member] };
                let (gathers, scale) =
                    (matches!(pass, Pass::Lower | Pass::Upper), &rows.inverse_pivots[member]);
                along(
                    member,
                    others.iter().zip(factors),
                    gathers,
                    is_upper.then_some(scale),
                    values,
                    meter,
                );
            }
            Triangles::Fronts(fronts) => {
                let (others, lines) = fronts.line(member);
                let (gathers, pivot) =
                    (matches!(pass, Pass::Upper | Pass::LowerTransposed), fronts.pivots[member]);
                let factors = lines[usize::from(!is_upper)].iter().map(|&own| N::of_float(own));
                let scale = N::of_float(if pivot == 0.0 { 0.0 } else { 1.0 / pivot });
                along(
                    member,
                    others.iter().zip(factors),
                    gathers,
                    is_upper.then_some(&scale),
                    values,
                    meter,
                );
            }
        }
    }

    /// The `x` with `x = earned + P x`: what a walk earns from each member until it leaves. In a
    /// closed component, it is until it comes to one fixed member.
    pub async fn values(&self, earned: &[N], meter: &mut Meter) -> Result<Vec<N>> {
        self.solve(earned, &[Pass::Lower, Pass::Upper], meter).await
    }

    /// The `y` with `y = entering + y P`: the expected visits to each member of a component that
    /// is not closed.
    pub async fn visits(&self, entering: &[N], meter: &mut Meter) -> Result<Vec<N>> {
        self.solve(entering, &[Pass::UpperTransposed, Pass::LowerTransposed], meter).await
    }

    /// The long-run share of the time that is spent on each member of a closed component. Only the members that
    /// `count` take any.
    pub async fn shares(
        &self,
        counts: &dyn Fn(usize) -> bool,
        meter: &mut Meter,
    ) -> Result<Vec<N>> {
        let mut last = vec![N::whole(0); self.order.len()];
        last[self.order[self.order.len() - 1] as usize] = N::whole(1);
        let (mut visits, mut total) =
            (self.solve(&last, &[Pass::LowerTransposed], meter).await?, N::whole(0));
        for (member, own) in visits.iter_mut().enumerate() {
            if !counts(member) {
                *own = N::whole(0);
            }
            meter.add(total.add(own));
        }
        let (inverse, mut shares) = (total.inverse(), Vec::new());
        for own in visits {
            shares.push(scaled(own, Some(&inverse), meter));
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        Ok(shares)
    }
}

#[inline(always)]
fn along<'a, N: Scalar>(
    member: usize,
    line: impl Iterator<Item = (&'a u32, impl std::borrow::Borrow<N>)>,
    gathers: bool,
    scale: Option<&N>,
    values: &mut [N],
    meter: &mut Meter,
) {
    let (mut own, mut cost) = (values[member].clone(), 0);
    if gathers {
        for (&other, factor) in line {
            cost += own.add_product(&values[other as usize], factor.borrow());
        }
        own = scaled(own, scale, meter);
    } else {
        own = scaled(own, scale, meter);
        for (&other, factor) in line {
            cost += values[other as usize].add_product(&own, factor.borrow());
        }
    }
    meter.add(cost);
    values[member] = own;
}

/// A value, times a factor if there is one, in lowest terms.
pub(super) fn scaled<N: Scalar>(mut value: N, factor: Option<&N>, meter: &mut Meter) -> N {
    if let Some(factor) = factor {
        let unscaled = std::mem::replace(&mut value, N::whole(0));
        meter.add(value.add_product(&unscaled, factor));
    }
    meter.add(10 + value.reduce());
    value
}
