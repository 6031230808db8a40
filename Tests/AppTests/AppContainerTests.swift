import CoreDomain
import Testing

@testable import App

struct AppContainerTests {
    private let homeVariable = AppName.variable("HOME")

    @Test func theAppsOwnVariableNamesTheDataFolder() {
        let container = AppContainer.sample(environment: [
            homeVariable: "/a", "XDG_DATA_HOME": "/b",
        ])

        #expect(container.folder == "/a")
    }

    @Test func anEmptyVariableCountsAsNotSet() {
        let container = AppContainer.sample(environment: [homeVariable: "", "XDG_DATA_HOME": "/b"])

        #expect(container.folder == "/b/\(AppName.command)")
    }

    @Test func aRelativeSharedFolderIsIgnored() {
        let container = AppContainer.sample(environment: [
            "XDG_DATA_HOME": "relative", "HOME": "/c",
        ])

        #expect(container.folder == "/c/.local/share/\(AppName.command)")
    }
}
