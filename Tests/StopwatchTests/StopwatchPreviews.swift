import CorePresentation
import TestSupport
import Testing

@testable import Stopwatch

@MainActor
struct StopwatchPreviews {
    private let sampleLaps = Laps(splits: [.seconds(62), .seconds(120), .seconds(191)])

    @Test func stopwatch() throws {
        let pomodoro = StopwatchViewState(
            face: .loaded(
                face("18:20.00", "running, work, round 2 of 4", .running, progress: 0.27)
            ),
            tabs: [
                .init(name: "main", time: "03:11", isShown: false),
                .init(name: "thesis", time: "18:20", isShown: true),
            ]
        )
        let ready = StopwatchViewState(face: .loaded(face("00:00.00", "ready", .ready)), tabs: [])

        try Preview.check(
            "stopwatch",
            [
                Preview("empty", StopwatchView(state: ready)),
                Preview("full", StopwatchView(state: pomodoro)),
                Preview("wide", size: .wide, StopwatchView(state: pomodoro)),
                Preview("failed", StopwatchView(state: .init(face: .sampleFailure, tabs: []))),
            ]
        )
    }

    @Test func laps() throws {
        let mapper = LapRowMapper(sampleLaps)
        let rows = sampleLaps.all.map { lap in
            LapsViewState.Row(lap: mapper.row(for: lap), fraction: lap.time / .seconds(71))
        }
        func view(_ rows: Rows<LapsViewState.Row>) -> LapsView {
            LapsView(state: LapsViewState(rows: rows, statistics: sampleLaps.statistics))
        }

        try Preview.check(
            "laps",
            [
                Preview("empty", view(.sample([]))),
                Preview("full", view(.sample(rows))),
                Preview("failed", view(.failed())),
            ]
        )
    }

    @Test func history() throws {
        let clock = ManualClock()
        let run = Run(
            name: .main,
            startedAt: clock.now.wall,
            elapsed: .seconds(191),
            laps: sampleLaps,
            countdown: nil
        )
        let full = HistoryViewState(
            rows: .sample([HistoryRow(HistoryEntry(FiledRun(id: 1, run: run), time: clock))]),
            lapTimes: "01:02.00  00:58.00  01:11.00",
            details: [Detail("Name", "main"), Detail("Time", "03:11.00")],
            lapBars: [
                Bar("Lap 1", value: 62, text: "01:02.00"),
                Bar("Lap 2", value: 58, text: "00:58.00"),
                Bar("Lap 3", value: 71, text: "01:11.00"),
            ],
            laterLaps: ""
        )
        func view(_ rows: Rows<HistoryRow>) -> HistoryView {
            let state = HistoryViewState(
                rows: rows,
                lapTimes: "",
                details: [],
                lapBars: [],
                laterLaps: ""
            )
            return HistoryView(state: state)
        }

        try Preview.check(
            "history",
            [
                Preview("empty", view(.sample([]))),
                Preview("full", HistoryView(state: full)),
                Preview("wide", size: .wide, HistoryView(state: full)),
                Preview("failed", view(.failed())),
            ]
        )
    }

    @Test func report() throws {
        let days = [
            Bar("2026-03-13", value: 2, text: "2:00:00"),
            Bar("2026-03-14", value: 4, text: "4:00:00"),
        ]
        let rows: [ReportViewState.Row] = [
            .init(title: "thesis", time: "6:00:00", share: "75%", fraction: 1),
            .init(title: "reading", time: "2:00:00", share: "25%", fraction: 0.33),
        ]
        func view(_ rows: Rows<ReportViewState.Row>, summary: String = "") -> ReportView {
            let state = ReportViewState(
                periods: ReportPeriod.standard.map(\.title),
                periodIndex: 1,
                isByDay: false,
                rows: rows,
                parts: days,
                summary: summary
            )
            return ReportView(state: state)
        }
        let full = view(.sample(rows), summary: "2026-03-08 to 2026-03-14: 8h in all")

        try Preview.check(
            "report",
            [
                Preview("empty", view(.sample([]))),
                Preview("full", full),
                Preview("wide", size: .wide, full),
                Preview("failed", view(.failed())),
            ]
        )
    }

    private func face(
        _ time: String,
        _ statusText: String,
        _ status: StopwatchViewState.Status,
        progress: Double? = nil
    ) -> StopwatchViewState.Face {
        StopwatchViewState.Face(
            name: "thesis",
            time: time,
            statusText: statusText,
            status: status,
            progress: progress,
            details: [Detail("Status", statusText)],
            recentLaps: [],
            hasEarlierLaps: false,
            notifies: false,
            canRemove: progress != nil
        )
    }
}
