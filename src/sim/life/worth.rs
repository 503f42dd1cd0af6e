//! The one way in which anyone chooses: by what a thing is worth to them, less the walk to it.

/// In points of a need, or of satisfaction.
const COST_OF_A_STEP: i64 = 2;

/// The best of the options weighed so far. Of equals it is the first.
pub struct Weighing<T>(Option<(i64, T)>);

impl<T> Default for Weighing<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Weighing<T> {
    pub fn weigh(&mut self, option: T, gain: i64, steps: u32) {
        let worth = gain - COST_OF_A_STEP * i64::from(steps);
        if self.0.as_ref().is_none_or(|&(best, _)| worth > best) {
            self.0 = Some((worth, option));
        }
    }

    pub fn best(self) -> Option<T> {
        self.0.map(|(_, option)| option)
    }
}

/// Each option comes with its gain and the steps to it.
pub fn best_of<T>(options: impl IntoIterator<Item = (T, i64, u32)>) -> Option<T> {
    let mut weighing = Weighing::default();
    options.into_iter().for_each(|(option, gain, steps)| weighing.weigh(option, gain, steps));
    weighing.best()
}
