import Accounts
import CoreFeature
import Movies
import Poetry
import Stopwatch

/// The features in the order of the menu.
///
/// `Scripts/new-feature` and `Scripts/remove-feature` edit this file.
let featureList: [any Feature.Type] = [
    AccountsFeature.self,
    StopwatchFeature.self,
    PoetryFeature.self,
    MoviesFeature.self,
]
