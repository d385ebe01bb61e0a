# shellcheck shell=bash disable=SC2154 # scripts/package sets the variables
# One disk image for Apple silicon and Intel. It keeps to bash 3.2, which macOS ships.
#
# The app is signed ad hoc, unless all of these are set, when it is signed and notarised:
#   MACOS_SIGN_IDENTITY    a Developer ID Application identity in the keychain
#   MACOS_NOTARY_KEY_FILE  the path of an App Store Connect API key (.p8)
#   MACOS_NOTARY_KEY_ID    the key's ID
#   MACOS_NOTARY_ISSUER    the key's issuer ID

oldest_macos=12.0 # the oldest that Go runs on
mac_category=public.app-category.simulation-games

# Stops if the credentials are only partly given, lest a release go out unsigned by mistake.
check_credentials() {
	local variable given='' missing=''
	for variable in MACOS_SIGN_IDENTITY MACOS_NOTARY_KEY_FILE MACOS_NOTARY_KEY_ID MACOS_NOTARY_ISSUER; do
		if [[ ${!variable-} ]]; then given=yes; else missing="$missing $variable"; fi
	done
	[[ $given ]] || return 0
	[[ -z $missing ]] || fail "Signing also needs:$missing"
	[[ -f $MACOS_NOTARY_KEY_FILE ]] || fail "MACOS_NOTARY_KEY_FILE does not name a file."
}

# Makes the bundle at the given path, with both architectures in its binary.
build_bundle() {
	local arch made=$source/$name.app contents=$1/Contents
	for arch in arm64 amd64; do
		GOARCH=$arch fyne_package --target darwin
		mv "$made/Contents/MacOS/foxling" "$work/foxling-$arch"
	done
	mv "$made" "$1"
	lipo -create -output "$contents/MacOS/foxling" "$work/foxling-arm64" "$work/foxling-amd64"

	# fyne package leaves the category empty, and names a system too old for Go.
	plutil -replace LSApplicationCategoryType -string "$mac_category" "$contents/Info.plist"
	plutil -replace LSMinimumSystemVersion -string "$oldest_macos" "$contents/Info.plist"

	go run -C "$source" ./assets/icon/render "$work/icons"
	cp "$work/icons/foxling.icns" "$contents/Resources/icon.icns"
	write_notices "$contents/Resources/NOTICES.txt"
	cp "$source/assets/CREDITS.md" "$contents/Resources/"
	chmod -R u=rwX,go=rX "$1"
}

# Sends the first file to Apple, and staples the ticket to the second.
notarise() {
	local answer=$work/notary.json
	local key=(--key "$MACOS_NOTARY_KEY_FILE" --key-id "$MACOS_NOTARY_KEY_ID" --issuer "$MACOS_NOTARY_ISSUER")
	say "Waiting for Apple to notarise ${2##*/}."
	xcrun notarytool submit "$1" "${key[@]}" --wait --timeout 45m --output-format json >"$answer" ||
		fail "Notarising ${2##*/} failed. $(<"$answer")"
	# notarytool succeeds even when the answer is no.
	if [[ $(plutil -extract status raw -o - "$answer") != Accepted ]]; then
		xcrun notarytool log "$(plutil -extract id raw -o - "$answer")" "${key[@]}" >&2 || true
		fail "Apple did not accept ${2##*/}."
	fi
	xcrun stapler staple "$2" >&2
}

# Makes an image of a folder. hdiutil fails now and then while the system scans the new volume.
make_image() {
	local pause
	for pause in 0 5 20; do
		sleep "$pause"
		hdiutil create -volname "$name" -srcfolder "$1" -fs HFS+ -format ULMO -ov "$2" >&2 && return
	done
	fail "hdiutil could not make the disk image."
}

package_darwin() {
	[[ $(uname -s) == Darwin ]] || fail "The macOS package must be built on a Mac, as it needs Apple's SDK."
	check_credentials
	need_build_tools
	local identity=${MACOS_SIGN_IDENTITY-} volume=$work/volume image=$work/foxling-$version-macos.dmg
	local app=$volume/$name.app
	mkdir "$volume"
	ln -s /Applications "$volume/Applications"
	build_bundle "$app"

	if [[ $identity ]]; then
		codesign --force --options runtime --timestamp --sign "$identity" "$app"
		# The app gets a ticket of its own, so that it opens offline once it is out of the image.
		ditto -c -k --keepParent "$app" "$work/app.zip"
		notarise "$work/app.zip" "$app"
	else
		say "No credentials were given, so $name.app is signed ad hoc."
		codesign --force --sign - "$app"
	fi
	codesign --verify --strict "$app"

	make_image "$volume" "$image"
	if [[ $identity ]]; then
		codesign --timestamp --sign "$identity" "$image"
		notarise "$image" "$image"
	fi
	deliver "$image" 2
}
