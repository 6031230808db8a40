import CorePresentation

/// What happens in the menu. A feature is known by its index in the feature list.
enum MenuEvent: Sendable {
    case selectionMoved(Move)
    case featureTapped(Int)
    /// The user pressed a shortcut that the feature's summary offers.
    case offerTapped(Int, shortcut: Character)
    case backupTapped
    case doctorTapped
    case settingsTapped
    case summaryLoaded(Int, Loadable<Summary>)
    case summaryTicked(Int, Loadable<Summary>)
    case cardLoaded(Int, Loadable<Card>)
}
