#!/bin/sh
exec node tests/jsbeeb/link_echo.mjs b
