import CoreDomain
import CoreFiles
import Foundation
import TestSupport
import Testing

struct SettingsFileTests {
    private enum Shade: String, CaseIterable {
        case light, dark, plain
    }

    private let mouse = Setting("mouse", default: true, help: "")
    private let size = Setting("size", default: 20, in: 5...100, help: "")
    private let shade = Setting("shade", default: Shade.light, help: "")
    private let greeting = Setting("greeting", default: "hello", help: "")
    private let folder: TemporaryFolder
    private let file: SettingsFile

    init() throws {
        folder = try TemporaryFolder()
        file = SettingsFile(folder: folder.path("data"))
    }

    @Test func readingGivesTheDefaultAndMakesNothing() throws {
        #expect(try file.value(of: mouse))
        #expect(try file.unset(size.declaration).text == "20")
        #expect(!FileManager.default.fileExists(atPath: folder.path("data")))
    }

    @Test func eachKindComesBackAsItWasSet() throws {
        try file.set(mouse.declaration, to: "False")
        try file.set(size.declaration, to: " 7")
        try file.set(shade.declaration, to: "DARK")
        try file.set(greeting.declaration, to: " \"é\"\n")

        #expect(try !file.value(of: mouse))
        #expect(try file.value(of: size) == 7)
        #expect(try file.value(of: shade) == .dark)
        #expect(try file.value(of: greeting) == " \"é\"\n")
        let attributes = try FileManager.default.attributesOfItem(atPath: file.path)
        #expect(attributes[.posixPermissions] as? Int == 0o600)
    }

    @Test func aBadValueOrNameIsRefusedWithTheChoices() {
        #expect(throws: Fault("shade cannot be “red”.", remedy: "Give light, dark or plain.")) {
            try file.set(shade.declaration, to: "red")
        }
        #expect(throws: Fault("size cannot be “4”.", remedy: "Give a whole number from 5 to 100."))
        {
            try file.set(size.declaration, to: "4")
        }

        let unknown = #expect(throws: Fault.self) {
            try [mouse.declaration, size.declaration].named("mose")
        }
        #expect(unknown?.remedy == "Did you mean mouse? Choose mouse or size.")
    }

    @Test(arguments: ["", "mouse = off", #"{"mouse": false}"#])
    func aDamagedFileIsReportedAndLeftAlone(text: String) throws {
        try folder.write("data/settings.json", text)

        #expect(throws: Fault.self) { try file.value(of: mouse) }
        #expect(throws: Fault.self) { try file.set(size.declaration, to: "9") }
        #expect(try folder.read("data/settings.json") == text)
    }

    @Test func whatWasMistypedByHandIsReportedAndCanBeMended() throws {
        try folder.write("data/settings.json", #"{"mouse": "of", "sise": "9"}"#)

        #expect(throws: Fault.self) { try file.list([mouse.declaration]) }
        try file.unset(mouse.declaration)

        #expect(try file.value(of: mouse))
        #expect(try file.unknownNames(among: [mouse.declaration, size.declaration]) == ["sise"])
    }

    @Test func writersAtTheSameTimeLoseNothing() throws {
        let declarations = (0..<16).map { Setting("s\($0)", default: false, help: "").declaration }

        DispatchQueue.concurrentPerform(iterations: declarations.count) { [file] index in
            #expect(throws: Never.self) { try file.set(declarations[index], to: "on") }
        }

        #expect(try file.list(declarations).allSatisfy { $0.text == "on" })
    }
}
