import CoreDomain
import CoreFeature
import CoreFiles
import CorePresentation
import TestSupport
import Testing

@testable import App

@MainActor
struct SettingsTests {
    private let container: AppContainer
    private let settings: AppSettings

    init() throws {
        container = .sample(environment: [AppName.variable("HOME"): try TemporaryFolder().path])
        settings = AppSettings(container: container)
    }

    @Test func theCommandsSetGetAndUnset() async throws {
        let app = try Executable()

        try await app.succeed("config", "set", "mouse", "off")
        #expect(try await app.succeed("config", "get", "mouse") == "off\n")

        try await app.succeed("config", "unset", "mouse")
        #expect(try await app.succeed("config", "list").contains("on (default)"))
    }

    @Test func aBadNameOrValueIsRefusedWithTheChoices() async throws {
        let app = try Executable()

        let badName = try await app.run("config", "set", "mose", "off")
        let badValue = try await app.run("config", "set", "mouse", "maybe")

        #expect(badName.status == 1)
        #expect(badName.errors.contains("Did you mean mouse?"))
        #expect(badValue.status == 1)
        #expect(badValue.errors.contains("on or off"))
    }

    @Test func theScreenChangesAFeaturesSetting() async throws {
        let navigator = Shell(container: container, opening: nil).navigator

        for line in [",", "down", "enter", "7"] {
            await navigator.enter(line: line)
        }

        #expect(try settings.list().map(\.text) == ["on", "7"])
    }

    @Test func theReducerPutsASettingBackToItsDefault() async throws {
        let defaults = try settings.list()
        try settings.file.set(AppSettings.mouse.declaration, to: "off")
        let store = TestStore(
            SettingsReducer(settings: settings),
            state: ListState(try settings.list())
        )

        store.send(.resetTapped)
        try await store.commit()
        try await store.receive { $0 = ListState(defaults) }

        #expect(store.notices == ["mouse is now on."])
    }
}
