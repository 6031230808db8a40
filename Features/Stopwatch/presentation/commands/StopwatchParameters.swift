import CorePresentation

/// The parameters that several commands share.
struct StopwatchParameters: Sendable {
    let listNames: ListNamesUseCase

    /// A name, which a shell completes from the stopwatches and the history.
    var name: Format<StopwatchName> {
        Format.parsed { try StopwatchName($0) }.completing { [listNames] in
            try await listNames.execute().get().map(\.text)
        }
    }

    var nameOption: Option<StopwatchName> {
        Option("name", "NAME", "Which stopwatch. The default is main.", name, default: .main)
    }

    var notifyFlag: Flag {
        Flag("notify", "Ring even when no window is open.")
    }
}

extension Format<TimerLength> {
    static var length: Self { .parsed { try TimerLength($0) } }
}

extension Format<TimeOfDay> {
    static var timeOfDay: Self { .parsed { try TimeOfDay($0) } }
}
