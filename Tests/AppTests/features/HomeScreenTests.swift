import CoreDomain
import CoreFeature
import CorePresentation
import CoreUI
import TestSupport
import Testing

@testable import App

/// The home screen with every shipped feature's card. The README shows its golden frame.
@MainActor
@Suite(.needs("accounts"), .needs("stopwatch"), .needs("poetry"), .needs("movies"))
struct HomeScreenTests {
    private static let setUp = [
        "accounts open Checking --currency USD --balance 1280",
        "accounts open Savings --currency USD --balance 5400",
        "accounts add Checking -42.50 Grocer --category Food",
        "accounts add Checking -9.99 Cinema",
        "stopwatch start",
        "stopwatch countdown 4m --name tea",
        "movies watchlist add Casablanca",
        "movies watchlist add Vertigo",
    ]

    @Test func showsACardFromEachFeature() async throws {
        let clock = ManualClock()
        let container = AppContainer(
            types: featureList,
            environment: [AppName.variable("HOME"): try TemporaryFolder().path],
            time: clock,
            http: FakeTransport()
        )
        for line in Self.setUp {
            try await run(line, in: container)
        }
        clock.advance(by: .seconds(75))

        let navigator = Shell(container: container, opening: nil).navigator
        await navigator.settle(includingBackgroundLoads: true)

        let frame = navigator.frame(width: 120, height: 28).lines.joined(separator: "\n")
        try expectGolden(frame, named: "home")
        await navigator.close()
    }

    private func run(_ line: String, in container: AppContainer) async throws {
        let words = line.split(separator: " ").map(String.init)
        let parser = InvocationParser(tree: CommandTree(container: container))
        guard case .run(let call) = try parser.parse(words) else {
            Issue.record("'\(line)' is no command.")
            return
        }
        let console = Console(progress: { _ in }, secret: { _ in "" })
        _ = try await call.command.run(call.arguments, console: console)
    }
}
