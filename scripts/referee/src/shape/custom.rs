//! Building on a shape, and overriding one thing that it does.

use super::form::{Form, Offer};
use super::sequence::Then;
use crate::draw::Draw;
use crate::input::{Input, Invalid};

/// The shape of a case or of a part of one. Its `Value` is what the rules are given.
///
/// Start from [`number`](super::number), [`list`](super::list), [`word`](super::word),
/// [`grid`](super::grid), [`tree`](super::tree) or [`graph`](super::graph). A tuple or an array
/// of shapes is a shape too.
pub trait Shape: Form + Sized {
    /// This, and then a shape whose bounds or length depend on it. The value is the pair.
    fn then<Next: Shape>(
        self,
        next: impl Fn(&Self::Value) -> Next + 'static,
    ) -> impl Shape<Value = (Self::Value, Next::Value)> {
        Then(self, next)
    }

    /// Adds a rule that bounds cannot express. A random case that breaks it is drawn again.
    fn such_that(
        self,
        rule: &'static str,
        holds: impl Fn(&Self::Value) -> bool + 'static,
    ) -> impl Shape<Value = Self::Value> {
        Custom {
            rule: Some((rule, Box::new(holds))),
            ..Custom::of(self)
        }
    }

    /// Changes each random value, usually to aim at a rare loss: see [`Draw::wants_loss`].
    fn adjusted(
        self,
        adjust: impl Fn(&mut Draw, &mut Self::Value) + 'static,
    ) -> impl Shape<Value = Self::Value> {
        Custom::of(self).draws(move |shape, draw| {
            let mut value = shape.draw(draw);
            adjust(draw, &mut value);
            value
        })
    }

    /// Draws random values in another way.
    fn drawn_by(
        self,
        generate: impl Fn(&mut Draw) -> Self::Value + 'static,
    ) -> impl Shape<Value = Self::Value> {
        Custom::of(self).draws(move |_, draw| generate(draw))
    }
}

impl<S: Form> Shape for S {}

type Holds<T> = Box<dyn Fn(&T) -> bool>;
type Draws<S, T> = Box<dyn Fn(&S, &mut Draw) -> T>;

struct Custom<S: Form> {
    inner: S,
    rule: Option<(&'static str, Holds<S::Value>)>,
    draws: Draws<S, S::Value>,
}

impl<S: Form> Custom<S> {
    fn of(inner: S) -> Self {
        Self {
            inner,
            rule: None,
            draws: Box::new(S::draw),
        }
    }

    fn draws(self, draws: impl Fn(&S, &mut Draw) -> S::Value + 'static) -> Self {
        let draws = Box::new(draws);
        Self { draws, ..self }
    }

    fn broken_by(&self, value: &S::Value) -> Option<&'static str> {
        let (rule, holds) = self.rule.as_ref()?;
        (!holds(value)).then_some(rule)
    }
}

/// How often a part is drawn to meet its rule. Drawing a whole list again would not do.
const TRIES: usize = 100;

impl<S: Form> Form for Custom<S> {
    type Value = S::Value;
    const IS_TOKEN: bool = S::IS_TOKEN;

    fn read(&self, input: &mut Input) -> Result<S::Value, Invalid> {
        let value = self.inner.read(input)?;
        self.broken_by(&value)
            .map_or(Ok(value), |rule| Err(input.invalid(rule)))
    }

    fn write(&self, value: &S::Value, text: &mut String) {
        self.inner.write(value, text);
    }

    fn draw(&self, draw: &mut Draw) -> S::Value {
        let mut draw = || (self.draws)(&self.inner, draw);
        let valid = (1..TRIES)
            .map(|_| draw())
            .find(|value| self.broken_by(value).is_none());
        valid.unwrap_or_else(draw)
    }

    fn corners(&self) -> Vec<S::Value> {
        let mut corners = self.inner.corners();
        corners.retain(|value| self.broken_by(value).is_none());
        corners
    }

    fn count(&self) -> u64 {
        self.inner.count()
    }

    fn each(&self, visit: &mut dyn FnMut(S::Value)) {
        self.inner.each(&mut |value| {
            if self.broken_by(&value).is_none() {
                visit(value);
            }
        });
    }

    fn shrink(&self, value: &S::Value, offer: Offer<S::Value>) -> bool {
        self.inner.shrink(value, offer)
    }
}

/// A shape whose value is another's in a handier form, and shrinks in that form too.
pub struct Converted<S: Form, T> {
    pub inner: S,
    pub to: fn(S::Value) -> T,
    pub from: fn(&T) -> S::Value,
    pub shrink: fn(&T, Offer<T>) -> bool,
    /// Makes corners out of one of the inner shape's.
    pub corners: fn(T) -> Vec<T>,
}

impl<S: Form, T: Clone + Ord + std::hash::Hash + 'static> Form for Converted<S, T> {
    type Value = T;

    fn read(&self, input: &mut Input) -> Result<T, Invalid> {
        self.inner.read(input).map(self.to)
    }

    fn write(&self, value: &T, text: &mut String) {
        self.inner.write(&(self.from)(value), text);
    }

    fn draw(&self, draw: &mut Draw) -> T {
        (self.to)(self.inner.draw(draw))
    }

    fn corners(&self) -> Vec<T> {
        self.inner
            .corners()
            .into_iter()
            .map(self.to)
            .flat_map(self.corners)
            .collect()
    }

    fn count(&self) -> u64 {
        self.inner.count()
    }

    fn each(&self, visit: &mut dyn FnMut(T)) {
        self.inner.each(&mut |value| visit((self.to)(value)));
    }

    fn shrink(&self, value: &T, offer: Offer<T>) -> bool {
        (self.shrink)(value, offer)
            || self
                .inner
                .shrink(&(self.from)(value), &mut |it| offer((self.to)(it)))
    }
}
