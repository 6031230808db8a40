import CoreUI

/// Draws one stopwatch in big digits, and turns keys into events. It keeps no state of its own.
struct StopwatchView: View {
    /// The bar is as wide as the big digits of `00:00.00`.
    private static let progressBarWidth = 54
    /// The rows for the bar and the laps. They are always kept free, so the digits never jump.
    private static let detailHeight = 5
    /// Under the digits are the lap under way and three before it.
    private static let lapsUnderDigits = 4
    /// This many tabs fit in 80 columns.
    private static let mostFixedTabs = 4

    let state: StopwatchViewState

    var title: String { "Stopwatch" }

    var body: [any Element] {
        if !state.tabs.isEmpty {
            tabBar
        }
        Loaded(state.face) { face in
            if let face {
                SplitView(detailTitle: face.name) {
                    clock(face)
                    underDigits(face)
                } detail: {
                    pane(face)
                }
            }
        }
    }

    /// Every key always works, or says why not. The footer offers only those that fit the status.
    var bindings: [Binding<StopwatchEvent>] {
        Binding(" ", toggleLabel, .toggleTapped, inFooter: status != .done)
        Binding("l", "lap", .lapTapped, inFooter: status == .running || status == .resting)
        Binding("r", "reset", .resetTapped, inFooter: status != .ready)
        Binding(.enter, "laps", .lapsTapped, inFooter: face?.recentLaps.isEmpty == false)
        Binding("e", "extend", .extendTapped, inFooter: isCountdown)
        Binding("b", notifyLabel, .notifyTapped, inFooter: isCountdown && status != .done)
        Binding("c", "countdown", .countdownTapped)
        Binding("p", "pomodoro", .pomodoroTapped, inFooter: status == .ready)
        Binding("i", "intervals", .intervalsTapped, inFooter: status == .ready)
        Binding("n", "new", .newStopwatchTapped)
        Binding("h", "history", .historyTapped)
        Binding("t", "report", .reportTapped)
        Binding(.tab, "next", .nextTapped, inFooter: !state.tabs.isEmpty)
        Binding(.backTab, "previous", .previousTapped, inFooter: false)
        Binding("d", "remove", .removeTapped, inFooter: face?.canRemove == true)
        Binding<StopwatchEvent>.copy(face?.time ?? "")
        Binding.tabs { StopwatchEvent.tabTapped(index: tabOrder[$0]) }
    }

    private var face: StopwatchViewState.Face? {
        guard case .loaded(let face) = state.face else { return nil }
        return face
    }

    private var status: StopwatchViewState.Status { face?.status ?? .ready }
    private var isCountdown: Bool { face?.isCountdown == true }
    private var notifyLabel: String { face?.notifies == true ? "notify off" : "notify" }

    private var toggleLabel: String {
        switch status {
        case .ready: "start"
        case .running, .resting: "pause"
        case .paused, .done: "resume"
        }
    }

    /// With many stopwatches the shown one comes first, so that it stays in view.
    private var tabOrder: [Int] {
        let indices = Array(state.tabs.indices)
        guard indices.count > Self.mostFixedTabs,
            let shown = state.tabs.firstIndex(where: \.isShown)
        else { return indices }

        return Array(indices[shown...] + indices[..<shown])
    }

    private var tabBar: Tabs {
        let tabs = tabOrder.map { state.tabs[$0] }
        let titles = tabs.map { tab in "\(tab.name) \(tab.time)" }
        return Tabs(titles, selected: tabs.firstIndex(where: \.isShown) ?? 0)
    }

    @ListBuilder<any Element>
    private func clock(_ face: StopwatchViewState.Face) -> [any Element] {
        BigDigits(face.time, face.style)
        Frame(height: 1)
        Text(face.time, .strong, alignment: .center) + Text("  \(face.statusText)", face.style)
    }

    @ListBuilder<any Element>
    private func underDigits(_ face: StopwatchViewState.Face) -> [any Element] {
        let progressBarHeight = face.progress == nil ? 0 : 1

        if let progress = face.progress {
            Centered {
                Frame(width: .cells(Self.progressBarWidth)) { ProgressBar(progress, face.style) }
            }
        }
        Frame(height: 1)
        Frame(height: .cells(Self.detailHeight - progressBarHeight)) {
            if face.status == .ready {
                Text("Press Space to start.", .muted, alignment: .center)
            }
            Centered {
                for lap in face.recentLaps.prefix(Self.lapsUnderDigits) {
                    line(for: lap)
                }
            }
        }
    }

    @ListBuilder<any Element>
    private func pane(_ face: StopwatchViewState.Face) -> [any Element] {
        DetailList(face.details)
        Frame(height: 1)
        for lap in face.recentLaps {
            line(for: lap)
        }
        if face.hasEarlierLaps {
            Text("Press Enter for the earlier laps.", .muted)
        }
    }

    private func line(for lap: LapRow) -> Text {
        Text("Lap \(lap.number)  ", .muted) + Text(lap.time) + Text("  \(lap.note)", lap.style)
    }
}

extension StopwatchViewState.Face {
    fileprivate var style: Style {
        switch status {
        case .ready: .plain
        case .running: .accent
        case .paused: .warning
        case .resting, .done: .good
        }
    }
}
