import CoreUI

/// Draws one stopwatch in big digits, and turns keys into events. It keeps no state of its own.
struct StopwatchView: View {
    /// The bar is as wide as the big digits of `00:00.00`.
    private static let progressBarWidth = 54
    /// The rows for the bar and the laps. They are always kept free, so the digits never jump.
    private static let detailHeight = 5

    let state: StopwatchViewState

    var title: String { "Stopwatch" }

    var body: [any Element] {
        if let shownTab = state.tabs.first {
            tabBar(startingWith: shownTab)
        }
        Loaded(state.face) { face in
            if let face {
                clock(face)
                details(face)
            }
        }
    }

    /// Every key always works, or says why not. The footer offers only those that fit the phase.
    var bindings: [Binding<StopwatchEvent>] {
        Binding(" ", toggleLabel, .toggleTapped, inFooter: phase != .done)
        Binding("l", "lap", .lapTapped, inFooter: phase == .running)
        Binding("r", "reset", .resetTapped, inFooter: phase != .ready)
        Binding(.enter, "laps", .lapsTapped, inFooter: loadedFace?.recentLaps.isEmpty == false)
        Binding("c", "countdown", .countdownTapped)
        Binding("n", "new", .newStopwatchTapped)
        Binding("h", "history", .historyTapped)
        Binding(.tab, "next", .nextTapped, inFooter: !state.tabs.isEmpty)
        Binding(.backTab, "previous", .previousTapped, inFooter: false)
        Binding("d", "remove", .removeTapped, inFooter: loadedFace?.canRemove == true)
    }

    private var loadedFace: StopwatchViewState.Face? {
        guard case .loaded(let face) = state.face else { return nil }
        return face
    }

    private var phase: StopwatchViewState.Phase { loadedFace?.phase ?? .ready }

    private var toggleLabel: String {
        switch phase {
        case .ready: "start"
        case .running: "pause"
        case .paused, .done: "resume"
        }
    }

    private func tabBar(startingWith shownTab: String) -> Text {
        let otherTabs = state.tabs.dropFirst().map { "  \($0) " }
        return Text(" \(shownTab) ", .selected) + Text(otherTabs.joined(), .muted)
    }

    @ListBuilder<any Element>
    private func clock(_ face: StopwatchViewState.Face) -> [any Element] {
        BigDigits(face.time, face.style)
        Frame(height: 1)
        Text(face.time, .strong, alignment: .center) + Text("  \(face.status)", face.style)
    }

    @ListBuilder<any Element>
    private func details(_ face: StopwatchViewState.Face) -> [any Element] {
        let progressBarHeight = face.progress == nil ? 0 : 1

        if let progress = face.progress {
            Centered {
                Frame(width: .cells(Self.progressBarWidth)) { ProgressBar(progress, face.style) }
            }
        }
        Frame(height: 1)
        Frame(height: .cells(Self.detailHeight - progressBarHeight)) {
            if face.phase == .ready {
                Text("Press Space to start.", .muted, alignment: .center)
            }
            Centered {
                for lap in face.recentLaps {
                    line(for: lap)
                }
            }
        }
    }

    private func line(for lap: LapRow) -> Text {
        Text("Lap \(lap.number)  ", .muted) + Text(lap.time) + Text("  \(lap.note)", lap.style)
    }
}

extension StopwatchViewState.Face {
    fileprivate var style: Style {
        switch phase {
        case .ready: .plain
        case .running: .accent
        case .paused: .warning
        case .done: .good
        }
    }
}
