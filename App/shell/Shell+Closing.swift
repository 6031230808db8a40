import CoreDomain
import CoreFeature
import CorePresentation

extension Shell {
    /// A shorter wait passes unnoticed, and needs no explanation.
    private static let longestSilentWait = Duration.milliseconds(500)

    /// Finishes every write, and names on standard error those that failed, with any text that
    /// was typed and not saved. Call it once the terminal is restored.
    ///
    /// It returns `status`, unless that would claim success although something was not saved.
    func close(with status: ExitStatus) async -> ExitStatus {
        // A window that closes sends several signals, and none of them should cut a write short.
        Signals.ignoreEndings()
        defer { Signals.release() }

        for text in navigator.unsavedTexts {
            StandardStream.tellAsApp(text)
        }

        let explanation = Task { await explainLongWait() }
        let failures = await navigator.close()
        await container.close()
        explanation.cancel()

        for failure in failures {
            StandardStream.tellAsApp(failure.text)
        }
        return status == .success && !failures.isEmpty ? .failure : status
    }

    private func explainLongWait() async {
        guard await container.time.sleep(for: Self.longestSilentWait), !Task.isCancelled else {
            return
        }

        let farewell = "Stopped waiting. Your last change may not have been saved."
        Signals.exitOnEnding(saying: StandardStream.appLine(farewell))
        StandardStream.tellAsApp(
            "Waiting to save your last change. Another program may be holding the data. "
                + "Press Ctrl-C to leave without it."
        )
    }
}
