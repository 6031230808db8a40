import CoreDatabase
import CoreDomain
import CoreFeature
import CorePresentation
import TestSupport

@testable import App

/// Features that stand in for the shipped ones, which may be removed.
struct GardenFeature: Feature {
    enum Bed: String, CaseIterable { case north, south }

    static let name = "Herb Garden"
    static let purpose = "Keep track of what grows."
    static let migrations: [Migration] = []

    init(platform: Platform) {}

    var commands: [Command] {
        [
            Command(
                "seed add",
                "Sow a seed.",
                examples: ["seed add basil"],
                Argument("PLANT", "What to sow.", .text),
                Option("bed", "BED", "Where.", Format<Bed>.choice)
            ) { plant, _ in Report(plant, json: JSON(plant)) },
            Command("seed list", "Show the seeds.") { Report("", json: [:]) },
        ]
    }

    func firstScreen(navigator: Navigator) -> Screen {
        Screen(Job(Self.name) { _ in Report("All green.", json: [:]) })
    }
    func summary() async throws -> Summary { Summary("3 herbs") }
}

struct CellarFeature: Feature {
    static let name = "Cellar"
    static let purpose = "Count the bottles."
    static let migrations: [Migration] = []
    let commands: [Command] = []

    init(platform: Platform) {}

    func firstScreen(navigator: Navigator) -> Screen {
        Screen(Job(Self.name) { _ in Report("Dark.", json: [:]) })
    }
    func summary() async throws -> Summary {
        throw Fault("The cellar is flooded.", remedy: "Pump it out.")
    }
}

extension AppContainer {
    static func sample(_ environment: [String: String] = ["SATCHEL_HOME": "/nowhere"])
        -> AppContainer
    {
        AppContainer(
            types: [GardenFeature.self, CellarFeature.self],
            environment: environment,
            time: ManualClock(),
            http: FakeTransport()
        )
    }
}
