import CoreDomain
import CorePresentation
import CoreUI

/// The palette finds any action of the open screen, any screen of any feature, and the user's own
/// things. What it opens goes on top of the open screen, so that going back returns there.
extension Navigator {
    func showPalette() {
        overlay = nil
        let actions = actionEntries
        let otherScreens = screenEntries.filter { screen in
            !actions.contains { action in action.readsTheSame(as: screen) }
        }

        let reducer = PaletteReducer(
            entries: actions + otherScreens,
            sources: features.indices.map(source)
        )
        push(Screen(PaletteViewModel(reducer), view: PaletteView.init) { $0.perform() })
    }

    private var actionEntries: [PaletteEntry] {
        let snapshot = top?.snapshot()
        return screenKeyMap(for: snapshot).hints.compactMap { hint in
            guard let key = hint.key, !Self.unlistedKeys.contains(key) else { return nil }
            return PaletteEntry(title: hint.label, shortcut: hint.keys, source: "This screen") {
                [weak self] in self?.press(key)
            }
        }
    }

    private var screenEntries: [PaletteEntry] {
        var entries: [PaletteEntry] = []
        for (index, feature) in features.enumerated() {
            let name = type(of: feature).name
            let firstScreen = Destination(name, detail: type(of: feature).purpose) { navigator in
                navigator.push(feature.firstScreen(navigator: navigator))
            }
            for destination in [firstScreen] + feature.destinations {
                entries.append(entry(for: destination, source: name, feature: index))
            }
        }
        return entries + appDestinations.map { entry(for: $0, source: AppName.title, feature: nil) }
    }

    private func source(forFeatureAt index: Int) -> PaletteSource {
        let feature = features[index]
        let name = type(of: feature).name

        return PaletteSource(name: name) { [weak self] text, limit in
            let found = try await feature.search(text, limit: limit)
            guard let self else { return [] }
            return found.map { entry(for: $0, source: name, feature: index) }
        }
    }

    private nonisolated func entry(
        for destination: Destination,
        source: String,
        feature index: Int?
    ) -> PaletteEntry {
        PaletteEntry(
            title: destination.title,
            detail: destination.detail,
            shortcut: destination.key?.name ?? "",
            source: source
        ) { [weak self] in
            self?.enterFeature(at: index, with: destination.open)
        }
    }

    /// These open the palette itself, or repeat `?` and `q`.
    private static let unlistedKeys: [Key] = [":", .control("p"), .f1, .control("c")]
}

extension PaletteEntry {
    /// The menu's action "settings" and the screen "Settings" are one thing, with one key.
    fileprivate func readsTheSame(as other: PaletteEntry) -> Bool {
        shortcut == other.shortcut && title.lowercased() == other.title.lowercased()
    }
}
