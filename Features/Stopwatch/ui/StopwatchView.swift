import CoreUI

struct StopwatchView: View {
    let state: StopwatchViewState

    var title: String { "Stopwatch" }

    var body: [any Element] {
        if let first = state.tabs.first {
            Text(" \(first) ", .selected)
                + Text(state.tabs.dropFirst().map { "  \($0) " }.joined(), .muted)
        }
        Loaded(state.face) { face in
            if let face { elements(of: face) }
        }
    }

    @ListBuilder<any Element>
    private func elements(of face: StopwatchViewState.Face) -> [any Element] {
        BigDigits(face.time, face.style)
        Frame(height: 1)
        Text(face.time, .strong, alignment: .center) + Text("  \(face.status)", face.style)
        if let progress = face.progress {
            Centered { Frame(width: 54) { ProgressBar(progress, face.style) } }
        }
        Frame(height: 1)
        Frame(height: .cells(face.progress == nil ? 5 : 4)) {
            if face.phase == .ready { Text("Press Space to start.", .muted, alignment: .center) }
            Centered {
                for lap in face.laps {
                    Text("Lap \(lap.number)  ", .muted) + Text(lap.time)
                        + Text("  \(lap.note)", lap.style)
                }
            }
        }
    }

    var bindings: [Binding<StopwatchEvent>] {
        let face = state.face.value ?? nil
        let phase = face?.phase ?? .ready
        Binding(
            " ",
            phase == .running ? "pause" : phase == .ready ? "start" : "resume",
            .toggle,
            inFooter: phase != .done
        )
        Binding("l", "lap", .lap, inFooter: phase == .running)
        Binding("r", "reset", .reset, inFooter: phase != .ready)
        Binding(.enter, "laps", .showLaps, inFooter: face?.laps.isEmpty == false)
        Binding("c", "countdown", .countdown)
        Binding("n", "new", .newStopwatch)
        Binding("h", "history", .showHistory)
        Binding(.tab, "next", .next, inFooter: !state.tabs.isEmpty)
        Binding(.backTab, "previous", .previous, inFooter: false)
        Binding("d", "remove", .remove, inFooter: face?.canRemove == true)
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
